enum ExitStatus: Int32 {
    /// Everything matched, or agrees.
    case success = 0
    /// The command ran, and the answer is no.
    case negative = 1
    /// A wrong call, or a file that cannot be used.
    case trouble = 2
}

/// One subcommand of `switchyard`.
protocol Command {
    /// The words that select it.
    static var name: String { get }
    /// Its line in the list of commands.
    static var summary: String { get }
    static var help: String { get }
    static var flags: Set<String> { get }
    static var options: Set<String> { get }

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus
}
