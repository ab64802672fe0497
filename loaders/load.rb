# frozen_string_literal: true

require "json"

# Ruby 3.2 and later do this themselves, so programs written for them do not.
require "set"

# Loads a student's Ruby, and lists its methods or makes one call. README.md has the protocol.
module Knightlab
  # Runs each file a statement at a time, so that a failing demo hides no definition.
  class Loading
    attr_reader :files

    def initialize(file, call)
      @file = file
      @folders = [File.dirname(file), File.expand_path("../..", file)]
      @call = call
      @called = call.to_s[/(\w+[?!]?)(\((?:[^()]|\g<2>)*\))\s*\z/, 1]&.to_sym
      @files = []
      @reads_input = false
      @patience = 1.0
      @deadline = 0.0
    end

    # Returns the file's own scope.
    def load
      redirect_requires
      trace = TracePoint.new(*(@call ? %i[call] : %i[line b_call c_call])) { |point| check(point) }
      muted { trace.enable { run(@file) } }
    end

    def run(file)
      @files << file
      source = File.read(file, encoding: "bom|utf-8")
      RubyVM::InstructionSequence.compile(source, file)
      scope = TOPLEVEL_BINDING.dup
      statements(source).inject(1) do |line, statement|
        @deadline = clock + @patience
        problem = catch(:abandon) { attempt { scope.eval(statement, file, line) } }
        @error ||= problem
        line + statement.count("\n")
      end
      scope
    end

    # Runs the student's file of that name, if there is one. `require "./board"` means the folder
    # that the student works in, which is not ours.
    def require_own(name, from)
      return false unless @files.include?(from) && name.start_with?(".", "lib/", @folders.last)

      paths = @folders.map { |folder| File.expand_path(name.sub(/(\.rb)?\z/, ".rb"), folder) }
      file = paths.find { |path| File.file?(path) }
      run(file) if file && !@files.include?(file)
      !file.nil?
    end

    def outcome
      { files: @files, reads_input: @reads_input, load_error: @error }
    end

    private

    # On Windows, `clock_gettime` does not know the processor's time.
    def clock
      times = Process.times
      times.utime + times.stime
    end

    # A statement begins at the margin, once what stands before it is complete.
    def statements(source)
      found = [+""]
      source.scrub.sub(/^__END__$.*/m, "").lines.slice_before(/\A(?!end\b)[\w@$]/).each do |lines|
        found.last << lines.join
        found << +"" if complete?(found.last)
      end
      found
    end

    def complete?(source)
      RubyVM::InstructionSequence.compile(source)
      true
    rescue SyntaxError
      false
    end

    def attempt
      yield
      nil
    rescue StandardError, SystemExit, SystemStackError => e
      "#{e.class}: #{e.message[/.*/]}"
    end

    def check(point)
      return unless @files.include?(point.path)

      # A demo of the called method could leave squares marked.
      throw :abandon if @call && point.method_id == @called
      return if @call || clock < @deadline

      @patience = 0.1
      throw :abandon, "it is still running after a second"
    end

    def muted(&block)
      kept = [$stdout, $stderr].map { |stream| [stream, stream.dup] }
      kept.each { |stream, _| stream.reopen(File::NULL, "w") }
      reading = TracePoint.new(:c_call) do |point|
        next unless [$stdin, ARGF].any? { |input| input.equal?(point.self) }
        next unless point.method_id.to_s.match?(/\A(get|read|each)/)

        @reads_input = true
        throw :abandon, "it waits for input"
      end
      reading.enable(&block)
    ensure
      kept&.each { |stream, copy| stream.reopen(copy).sync = true }
    end

    def redirect_requires
      loading = self
      Object.define_method(:require) do |name|
        # A debugger is often left in, and whoever tests the file need not have it.
        next false if %w[pry pry-byebug byebug].include?(name)

        loading.require_own(name.to_s, caller_locations(1, 1).first.path) || super(name)
      end
      Object.define_method(:require_relative) do |name|
        from = caller_locations(1, 1).first.path
        path = File.expand_path(name, File.dirname(from))
        loading.require_own(path, from) || require(path)
      end
    end
  end

  # The value as JSON. A list of more than `width` items keeps its first few and its last.
  # An object inside another with the same fields, such as a node's parent, is left out.
  def self.data(value, depth, width = nil, outer = [])
    case value
    when nil, true, false, Integer then return value
    when Float then return value.finite? ? value : value.to_s
    when String, Symbol then return value.to_s.scrub
    end
    return if depth.zero?

    if value.is_a?(Array) || value.is_a?(Set) || (value.is_a?(Enumerator) && !width)
      items = value.to_a
      items = items.take(width - 1) + items.last(1) if width && items.size > width
      return items.map { |item| data(item, depth - 1, width, outer) }
    end
    fields = fields(value)
    fields = fields.take(width * 4).to_h if width
    return "…" if outer.include?(fields.keys)

    fields.to_h { |key, part| [key.to_s, data(part, depth - 1, width, [*outer, fields.keys])] }
  end

  def self.fields(value)
    return value.to_h if value.is_a?(Hash) || value.class.respond_to?(:members)

    value.instance_variables.to_h { |name| [name[1..], value.instance_variable_get(name)] }
  end

  def self.answer(request, loading, report)
    scope = loading.load
    if request["call"]
      Watcher.new(request["watch"], loading.files, report).start if request["watch"].positive?
      report.call({ returned: data(scope.eval(request["call"], "--call"), 6) })
    else
      Listing.new(scope, loading.files).lines.each(&report)
      report.call(loading.outcome)
    end
  end

  def self.main
    Encoding.default_external = "utf-8"
    request = JSON.parse($stdin.read)
    require_relative "list" unless request["call"]
    require_relative "watch" if request["watch"].positive?
    output = File.open(request["report"], "ab")
    output.sync = true
    loading = Loading.new(File.expand_path(request["file"]), request["call"])
    answer(request, loading, ->(line) { output.write("#{JSON.generate(line)}\n") })
    # Not `exit`, which would run the tests that a file left for the end.
    exit!(0)
  rescue StandardError, ScriptError, SystemStackError => e
    frames = e.backtrace.select { |frame| frame.start_with?(*loading&.files) }.take(10)
    $stderr.write("#{e.message[0, 2000]} (#{e.class})\n", *frames.map { "\tfrom #{_1}\n" })
    exit!(1)
  end
end

Knightlab.main
