import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling
import SwitchyardTraffic

enum MatchCommand: Command {
    static let name: String = "match"
    static let summary: String = "Find the route of each URL"
    static let flags: Set<String> = ["--json", "--all", "--lenient-slash", "--ignore-case"]
    static let options: Set<String> = ["--origin", "--column"]
    static let help: String = """
        Usage: switchyard match ROUTES [URL...] [--json] [--all] [--lenient-slash] [--ignore-case]
                                [--origin ORIGIN]... [--column COLUMN]

        Finds the route of each URL. A URL may have a method before it: 'PUT /user/42'.
        With no URL it reads standard input, and answers each URL as it arrives. That may be
        a list with one URL a line, an access log, a table such as CSV, or a sitemap.

        Options:
          --json           Print one JSON object for each URL
          --all            List every matching route, the winner first
          --lenient-slash  Also try each URL with its last slash removed or added
          --ignore-case    Match the literal text of a path in any ASCII case
          --origin ORIGIN  Answer as a Router with this origin does, such as shop: or
                           https://shop.example; may be repeated
          --column COLUMN  \(URLListReader.columnHelp)

        Exit status: 0 if every URL matched, 1 if one did not, 2 for a wrong call or a bad file.
        """

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let operands = try invocation.operands("the route file", allowsMore: true)
        guard operands != ["-"] else {
            throw UsageError("the routes and the URLs cannot both come from standard input")
        }
        let options = try invocation.finderOptions()
        let file = try invocation.routeFile(operands[0])
        let finder = try RouteFinder(file.entries, options: options)
        let printer = AnswerPrinter(file: file, isJSON: console.isJSON)
        let listsAll = invocation.arguments.has("--all")
        var status = ExitStatus.success

        func answer(_ request: ListedURL) {
            let lookup = request.refusal.map { .refused($0) } ?? finder.lookup(request.url, method: request.method)
            var all: RouteMatches<Int>?
            if case .matched = lookup {
                if listsAll { all = finder.matches(request.url, method: request.method) }
            } else {
                status = .negative
            }
            printer.write(lookup, all: all, for: request, to: &console.output)
        }

        guard operands.count == 1 else {
            for bytes in invocation.rawOperands.dropFirst() { answer(ListedURL(bytes: bytes[...])) }
            return status
        }
        var reader = try URLListReader(path: "-", column: invocation.arguments.value("--column"))
        while let request = try reader.next(beforeWaiting: { console.output.flush() }) { answer(request) }
        console.output.flush()
        if let note = reader.note { Output.report(note) }
        return status
    }
}
