fn main() -> std::process::ExitCode {
    container_bot::main()
}
