import Foundation

@main
@MainActor
enum ShopCommand {
    private static let usage: String = """
        usage: switchyard-shop [LINK | WORD]...

        A small shop that runs on MemoryHost. It takes links and words from its arguments, or else one a line from
        standard input, and after each prints the trace, the tree of screens and the page on top.

          shop://product/42            a link to a product; then add, to pick a size
          shop://account/orders        takes a detour to sign in
          https://shop.example/help    has no screen, so it falls back to a web view
          back                         closes the top screen
          home, cart, me               select a tab
          quit                         ends, as the end of the input does
        """

    static func main() async throws {
        let words = CommandLine.arguments.dropFirst()
        if words.contains("--help") || words.contains("-h") { return show([usage]) }
        if let option = words.first(where: { $0.hasPrefix("-") }) {
            FileHandle.standardError.write(Data("error: unknown option '\(option.terminalSafe)'\n".utf8))
            exit(2)
        }
        let shop = try Shop()
        show(try await shop.start())

        var remaining = words
        let isTyped = words.isEmpty && isatty(STDIN_FILENO) == 1
        while true {
            if isTyped { show(["", "> "], terminator: "") }
            guard let input = words.isEmpty ? readLine() : remaining.popFirst() else { return }
            let line = input.trimmingCharacters(in: .whitespacesAndNewlines)
            if line.isEmpty { continue }
            if !isTyped { show(["", "> \(line.terminalSafe)"]) }
            switch line {
            case "quit": return
            case "help": show([usage])
            // Swift puts this character in place of bytes that are not UTF-8.
            case _ where line.contains("\u{FFFD}"): show(["refused: the line is not valid UTF-8"])
            default: show(await shop.respond(to: line))
            }
        }
    }

    /// Writes at once, where `print` would keep the text back from a pipe.
    private static func show(_ lines: [String], terminator: String = "\n") {
        FileHandle.standardOutput.write(Data((lines.joined(separator: "\n") + terminator).utf8))
    }
}
