import Foundation
import SwitchyardTooling

/// Chooses a subcommand, runs it, and turns its errors into messages.
@main
enum Program {
    private static var commands: [any Command.Type] {
        [
            MatchCommand.self, CheckCommand.self, DiffCommand.self, ExplainCommand.self, TreeCommand.self,
            GenerateCommand.self, VerifyCommand.self,
        ]
    }

    private static var help: String {
        let width = commands.map { $0.name.count }.max() ?? 0
        let list = commands.map { "  \($0.name)\(String(repeating: " ", count: width - $0.name.count))  \($0.summary)" }
        return """
            Usage: switchyard COMMAND [ARGUMENTS]

            Matches URLs against a route file, and shows how its routes behave.

            Commands:
            \(list.joined(separator: "\n"))

            Options:
              -h, --help   Show this text, or after a command its own
              --version    Show the version
              --no-limits  After a command, read a route file that may need more than 1 GiB of memory

            A route file has one '[METHOD ]PATTERN' a line, such as 'GET /user/{id:\\d+}'.
            Blank lines and lines that start with '#' are skipped. OpenAPI in JSON is read too.
            """
    }

    static func main() {
        // `CommandLine.arguments` would repair a URL that is not UTF-8, and it must be refused instead.
        let words = (0..<Int(CommandLine.argc)).dropFirst().compactMap { index in
            CommandLine.unsafeArgv[index].map { [UInt8](UnsafeRawBufferPointer(start: $0, count: strlen($0))) }
        }
        let console = Console()
        let status = run(
            words.first == Array("help".utf8) ? words.dropFirst() + [Array("--help".utf8)] : words, console: console)
        console.output.flush()
        exit(status.rawValue)
    }

    private static func run(_ words: [[UInt8]], console: Console) -> ExitStatus {
        let texts = words.map { String(decoding: $0, as: UTF8.self) }
        let command = commands.first { texts.starts(with: $0.name.components(separatedBy: " ")) }
        do {
            guard let command else { return try runWithoutCommand(texts, output: &console.output) }
            let invocation = try Invocation(
                Array(words.dropFirst(command.name.split(separator: " ").count)), for: command)
            console.isJSON = invocation.arguments.has("--json")
            if invocation.arguments.has("--help") {
                console.output.line(command.help)
            } else if invocation.arguments.has("--version") {
                console.output.line("switchyard \(Release.version)")
            } else {
                return try command.run(invocation, console: console)
            }
            return .success
        } catch {
            console.output.flush()
            let name = command.map { "switchyard \($0.name)" } ?? "switchyard"
            switch error {
            case let error as InputError: Output.report(error.description)
            case let error as UsageError: Output.report("\(name): error: \(error)\nSee '\(name) --help'.")
            default: Output.report("\(name): error: \(error)".terminalSafe)
            }
            return .trouble
        }
    }

    private static func runWithoutCommand(_ words: [String], output: inout Output) throws(UsageError) -> ExitStatus {
        guard let first = words.first else {
            Output.report(help)
            return .trouble
        }
        let family = commands.filter { $0.name.hasPrefix(first + " ") }
        let request = family.isEmpty ? first : words.dropFirst().first
        if request == "--version" {
            output.line("switchyard \(Release.version)")
        } else if request == "--help" || request == "-h" {
            output.line(family.isEmpty ? help : family.map { $0.help }.joined(separator: "\n\n"))
        } else if !family.isEmpty {
            throw UsageError("expected " + family.map { "'\($0.name)'" }.joined(separator: " or "))
        } else if first.hasPrefix("-") {
            throw UsageError("expected a command before '\(first)'")
        } else {
            throw UsageError(
                "unknown command '\(first)'" + Arguments.suggestion(for: first, among: commands.map { $0.name }))
        }
        return .success
    }
}
