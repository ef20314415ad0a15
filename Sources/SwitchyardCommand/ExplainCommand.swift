import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling
import SwitchyardTraffic

enum ExplainCommand: Command {
    static let name: String = "explain"
    static let summary: String = "Show why a URL goes to its route, or to none"
    static let flags: Set<String> = ["--lenient-slash", "--ignore-case"]
    static let options: Set<String> = ["--origin"]
    static let help: String = """
        Usage: switchyard explain ROUTES URL [--lenient-slash] [--ignore-case] [--origin ORIGIN]...

        Shows the route that wins a URL, the routes that it beat, and the rule that decided.
        For a miss it shows the nearest routes, and where each one failed.
        The URL may have a method before it: 'PUT /user/42'.

        Options:
          --lenient-slash  Also try the URL with its last slash removed or added
          --ignore-case    Match the literal text of a path in any ASCII case
          --origin ORIGIN  Answer as a Router with this origin does, such as shop: or
                           https://shop.example; may be repeated

        Exit status: 0 if the URL matched, 1 if it did not, 2 for a wrong call or a bad file.
        """

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let options = try invocation.finderOptions()
        let file = try invocation.routeFile(invocation.operands("the route file", "the URL")[0])
        let request = ListedURL(bytes: invocation.rawOperands[1][...])
        let printer = AnswerPrinter(file: file, isJSON: false)
        if let refusal = request.refusal {
            printer.write(.refused(refusal), all: nil, for: request, to: &console.output)
            return .negative
        }
        let finder = try RouteFinder(file.entries, options: options)
        let explanation = try Explanation(url: request.url, method: request.method, finder: finder)
        printer.write(explanation.lookup, all: nil, for: request, to: &console.output)
        func list(_ title: String, _ items: [(route: Int, reasons: [String])]) {
            if !items.isEmpty { console.output.line(console.output.styled(title, .bold)) }
            for item in items {
                console.output.line("  " + file.label(item.route).terminalSafe)
                for reason in item.reasons { console.output.line("    " + reason.terminalSafe) }
            }
        }
        if let text = explanation.readAs {
            console.output.line(
                "No pattern that names a host takes it, so it is read as \(text.shortened.terminalSafe)")
        }
        guard case .matched = explanation.lookup else {
            list("Nearest routes:", explanation.nearest.map { ($0.route, $0.failures) })
            return .negative
        }
        if explanation.usedOtherSlash { console.output.line("It wins with the URL's last slash removed or added.") }
        list("It beat:", explanation.defeats.map { ($0.route, [$0.reason]) })
        if let refusal = explanation.refusal {
            console.output.line("More routes may match: \(refusal).")
        } else if explanation.defeats.isEmpty {
            console.output.line("No other route matches.")
        }
        list("Passed over:", explanation.nearest.map { ($0.route, $0.failures) })
        return .success
    }
}
