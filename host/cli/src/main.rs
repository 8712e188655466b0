fn main() -> std::process::ExitCode {
    mobwright_cli::main()
}
