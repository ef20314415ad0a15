import SwitchyardAnalysis
import SwitchyardTooling
import SwitchyardTraffic

struct VerifyCommand: Command {
    static let name: String = "aasa verify"
    static let summary: String = "Compare an apple-app-site-association file with the routes"
    static let flags: Set<String> = ["--json", "--ignore-case", "--accept-exclusions"]
    static let options: Set<String> = ["--app-id", "--host", "--urls", "--column"]
    static let help: String = """
        Usage: switchyard aasa verify FILE ROUTES --host HOST [--app-id ID] [--json] [--ignore-case]
                                      [--accept-exclusions] [--urls FILE [--column COLUMN]]

        Compares an apple-app-site-association file, in the components or the paths form, with
        the routes. It lists, each with an example, routes that the file keeps from the app,
        and links that the file sends to the app with no route to take them.

        Options:
          --host HOST          The host that serves the file, such as example.com
          --app-id ID          Compare only this app's rules; the default is every app in the file
          --json               Print one JSON object for each finding
          --ignore-case        Match the literal text of a path in any ASCII case
          --accept-exclusions  Only warn of links that a rule excludes by name
          --urls FILE          Judge only the links in this list, access log, table or sitemap
          --column COLUMN      \(URLListReader.columnHelp)

        Exit status: 0 if they agree, 1 if they differ, 2 for a wrong call or a bad file.
        """

    /// The apps that share a set of rules, and what the links of a list do under them.
    private struct Group {
        let apps: [String]
        let check: AssociationCheck
        var links: LinkTally<AssociationFinding> = LinkTally()
        var counts: [AssociationFinding.Kind: Int] = [:]
        var opening: Int = 0
        var staying: Int = 0
        var foreign: Int = 0

        mutating func add(_ link: ListedURL) {
            switch link.refusal == nil ? check.verdict(on: link.url, method: link.method) : .foreign {
            case .foreign: foreign += 1
            case .opens: opening += 1
            case .staysOnWeb: staying += 1
            case .finding(let finding):
                links.add(link, finding)
                counts[finding.kind, default: 0] += 1
            }
        }
    }

    private let association: AssociationFile
    private let file: RouteFile
    private let console: Console

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let paths = try invocation.operands("the association file", "the route file")
        let list = try invocation.urlList(beside: paths)
        let association = try AssociationFile(path: paths[0])
        for warning in association.warnings { Output.report(warning.description) }
        let (file, site) = try invocation.site(routesAt: paths[1])
        if site.isEmpty {
            Output.report("\(file.name): warning: no route takes a web link to \(site.host)".terminalSafe)
        }
        let routes = RouteIndex(site)
        let accepts = invocation.arguments.has("--accept-exclusions")
        let groups = try groups(in: association, chosen: invocation.arguments.value("--app-id")).lazy.map {
            Group(
                apps: $0,
                check: AssociationCheck(association, appID: $0.first, routes: routes, acceptingExclusions: accepts))
        }
        let command = VerifyCommand(association: association, file: file, console: console)
        let agreements =
            try list.map { try judge($0, in: Array(groups), host: site.host).map(command.reportLinks) }
            ?? Array(groups.map(command.reportAll))
        return agreements.contains(false) ? .negative : .success
    }

    private static func judge(_ list: URLListReader, in groups: [Group], host: String) throws(InputError) -> [Group] {
        var groups = groups
        try list.readAll { link in
            for index in groups.indices { groups[index].add(link) }
        }
        guard groups.contains(where: { $0.opening + $0.staying > 0 || !$0.counts.isEmpty }) else {
            throw InputError(
                file: list.name, "none of these is a web link to \(host), so none can be judged; check --host")
        }
        return groups
    }

    /// - Returns: Whether there is no error.
    private func reportAll(of group: Group) -> Bool {
        let findings = association.faults(for: group.apps) + group.check.findings()
        for finding in findings { write(finding, apps: group.apps) }
        let errors = findings.count(where: \.isError)
        conclude(tally(errors: errors, of: findings.count), apps: group.apps)
        return errors == 0
    }

    /// - Returns: Whether there is no error.
    private func reportLinks(of group: Group) -> Bool {
        let faults = association.faults(for: group.apps)
        for fault in faults { write(fault, apps: group.apps) }
        for entry in group.links.ranked { write(entry.finding, apps: group.apps, link: entry.link, count: entry.count) }
        console.remark(group.links.note)
        let total = group.counts.values.reduce(group.opening + group.staying + group.foreign, +)
        let parts =
            [(group.opening, "routed in the app")] + group.counts.map { ($1, $0.rawValue) }.sorted { $0.1 < $1.1 }
            + [(group.staying, "in the browser with no route"), (group.foreign, "not for this site")]
        let shares = parts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ")
        conclude("\(counted(total, "link")): \(shares)", apps: group.apps)
        return faults.isEmpty && !group.counts.keys.contains(where: \.isError)
    }

    private func conclude(_ text: String, apps: [String]) {
        let subject = apps.isEmpty ? "no app in the file" : apps.joined(separator: ", ")
        console.summary("\(subject.terminalSafe): \(text)")
    }

    private func write(_ finding: AssociationFinding, apps: [String], link: String? = nil, count: Int? = nil) {
        let route = finding.route.map { file.routes[$0] }
        let rulePlace = finding.place.map { "\(association.name):\($0.line):\($0.column)" }
        let level: Diagnostic.Level = finding.isError ? .error : .warning
        let link = link ?? finding.url
        console.finding(
            at: route.map { "\(file.name):\($0.line)" } ?? rulePlace ?? association.name, level,
            "\(finding.kind.rawValue): \(finding.message)",
            details: [("route", route?.text), ("rule", route == nil ? nil : rulePlace)], link: link, count: count,
            json: [
                "kind": JSON(finding.kind.rawValue), "level": JSON(level.rawValue),
                "line": file.line(of: finding.route),
                "rule": finding.place.map { ["line": JSON($0.line), "column": JSON($0.column)] } ?? .null,
                "url": link.map { JSON($0) } ?? .null, "apps": JSON(apps.map { JSON($0) }),
                "message": JSON(finding.message),
            ])
    }

    /// The lists of apps to compare, one for each distinct set of rules.
    private static func groups(in association: AssociationFile, chosen: String?) throws(InputError) -> [[String]] {
        guard let chosen else { return association.appIDs.isEmpty ? [[]] : association.appGroups }
        guard association.appIDs.contains(chosen) else {
            let known = association.appIDs.isEmpty ? "none" : association.appIDs.joined(separator: ", ")
            throw InputError(file: association.name, "the file has no entry for '\(chosen)'; its apps are: \(known)")
        }
        return [[chosen]]
    }
}
