//! The `knightlab` program.

/// It reuses large blocks and asks for huge pages. With the system's allocator, most of the time
/// that it takes to copy a run on the largest boards goes to page faults.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    knightlab::run_program()
}
