import SwitchyardAnalysis
import SwitchyardTooling

enum CheckCommand: Command {
    static let name: String = "check"
    static let summary: String = "Report duplicate, unreachable and ambiguous routes"
    static let flags: Set<String> = ["--json", "--ignore-case"]
    static let options: Set<String> = []
    static let help: String = """
        Usage: switchyard check ROUTES [--json] [--ignore-case]

        Reports routes that conflict, each with a URL that both match.
          duplicate    error    The same as an earlier route, however it is spelled
          unreachable  error    Another route comes first for every one of its URLs
          ambiguous    warning  Only the order of the lines decides who gets a URL
          style        warning  Valid, but probably not what was meant
          portability  warning  A constraint would fail or differ on another platform

        Options:
          --json         Print one JSON object for each finding
          --ignore-case  Match the literal text of a path in any ASCII case

        Exit status: 0 with no errors, 1 with errors, 2 for a wrong call or a bad file.
        """

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let file = try invocation.routeFile(invocation.operands("the route file")[0])
        let check = try TableCheck(
            file.entries, conditional: file.conditional, ignoringCase: invocation.ignoresCase, name: file.mention)
        for finding in check.findings {
            let route = file.routes[finding.route]
            console.finding(
                at: "\(file.name):\(route.line)", finding.isError ? .error : .warning,
                "\(finding.kind): \(finding.message)", details: [("route", route.text)], link: finding.request,
                json: [
                    "kind": "\(finding.kind)", "line": JSON(route.line), "other": file.line(of: finding.other),
                    "url": finding.request.map { JSON($0) } ?? .null, "message": JSON(finding.message),
                ])
        }
        let errors = check.findings.count(where: \.isError)
        console.summary("\(counted(file.routes.count, "route")): \(tally(errors: errors, of: check.findings.count))")
        console.unjudged(check.unjudged, of: file)
        return errors == 0 ? .success : .negative
    }
}
