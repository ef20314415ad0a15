import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling
import SwitchyardTraffic

struct DiffCommand: Command {
    static let name: String = "diff"
    static let summary: String = "Show what a change of the routes does to URLs"
    static let flags: Set<String> = ["--json", "--ignore-case", "--lenient-slash"]
    static let options: Set<String> = ["--urls", "--column", "--origin"]
    static let help: String = """
        Usage: switchyard diff OLD NEW [--json] [--ignore-case]
                               [--urls FILE [--column COLUMN] [--lenient-slash] [--origin ORIGIN]...]

        Compares two route files by the URLs that they take, and gives a URL for each difference.
          lost      error  A URL of this old route now matches nothing
          rerouted  error  It goes to another route
          added     note   This new route takes a URL that matched nothing

        Options:
          --json           Print one JSON object for each finding
          --ignore-case    Match the literal text of a path in any ASCII case
          --urls FILE      Judge only the links in this list, access log, table or sitemap
          --column COLUMN  \(URLListReader.columnHelp)
          --lenient-slash, --origin ORIGIN
                           Read those links as 'switchyard match' does with these options

        Exit status: 0 if no URL is lost or rerouted, 1 if one is or if that could not be judged,
        2 for a wrong call or a bad file.
        """

    private let old: RouteFile
    private let new: RouteFile
    private let options: RouteFinder.Options
    private let console: Console

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let paths = try invocation.operands("the old route file", "the new route file")
        let options = try invocation.finderOptions()
        let list = try invocation.urlList(beside: paths)
        if list == nil, let option = ["--origin", "--lenient-slash"].first(where: invocation.arguments.has) {
            throw UsageError("\(option) goes with --urls")
        }
        let old = try invocation.routeFile(paths[0])
        let command = DiffCommand(
            old: old, new: try invocation.routeFile(paths[1], beside: old), options: options, console: console)
        return try list.map(command.compare) ?? command.compareAll()
    }

    private func compareAll() throws -> ExitStatus {
        let diff = try TableDiff(old: ComparedRoutes(old), new: ComparedRoutes(new), options: options)
        for change in diff.changes { write(change, link: change.request, count: nil) }
        let kinds: [RouteChange.Kind] = [.lost, .rerouted, .added]
        console.summary(
            kinds.map { kind in "\(diff.changes.count { $0.kind == kind }) \(kind)" }.joined(separator: ", "))
        console.unjudged(diff.unjudged.old, of: old, noun: "old route")
        console.unjudged(diff.unjudged.new, of: new, noun: "new route")
        if diff.mayHideBreak { console.remark("error: links may be broken; pass --urls FILE to judge your real ones") }
        return diff.keepsEveryLink ? .success : .negative
    }

    private func compare(_ list: URLListReader) throws -> ExitStatus {
        var diff = try LinkDiff(old: ComparedRoutes(old), new: ComparedRoutes(new), options: options)
        var tally = LinkTally<TableChange>()
        var broken: [RouteChange.Kind: Int] = [:]
        var unchanged = 0
        var unmatched = 0
        try list.readAll { link in
            switch link.refusal == nil ? diff.verdict(on: link.url, method: link.method) : .unmatched {
            case .unmatched: unmatched += 1
            case .unchanged: unchanged += 1
            case .broken(let change):
                broken[change.kind, default: 0] += 1
                tally.add(link, change)
            }
        }
        guard unchanged > 0 || !broken.isEmpty else {
            let cure = "check that they belong together, and pass --origin for links that a Router reads"
            throw InputError(
                file: list.name, "no route of \(old.name) takes any of these links, so none can be judged; \(cure)")
        }
        for entry in tally.ranked { write(entry.finding, link: entry.link, count: entry.count) }
        console.remark(tally.note)
        console.summary(
            "\(counted(broken.values.reduce(unchanged + unmatched, +), "link")): \(broken[.lost] ?? 0) lost, "
                + "\(broken[.rerouted] ?? 0) rerouted, \(unchanged) unchanged, \(unmatched) matched no old route")
        return broken.isEmpty ? .success : .negative
    }

    private func write(_ change: TableChange, link: String, count: Int?) {
        let place =
            change.new.map { "\(new.name):\(new.routes[$0].line)" } ?? "\(old.name):\(old.routes[change.old ?? 0].line)"
        let message = change.message(old: { "old " + old.mention($0) }, new: { "new " + new.mention($0) })
        console.finding(
            at: place, change.kind == .added ? .note : .error, "\(change.kind): \(message)", link: link, count: count,
            json: [
                "kind": "\(change.kind)", "url": JSON(link), "old": old.line(of: change.old),
                "new": new.line(of: change.new), "message": JSON(message),
            ])
    }
}
