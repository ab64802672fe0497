//! Running the program without a terminal.

use assert_cmd::Command;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.out.lines().count(), 1, "{}{}", self.out, self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    pub fn answer(&self) -> (i32, &str) {
        (self.code, self.out.trim_end())
    }
}

pub fn run(arguments: &str) -> Ran {
    run_with(arguments, "")
}

pub fn run_with(arguments: &str, input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
    let output =
        command.args(shlex::split(arguments).unwrap()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
