import SwitchyardTooling

/// Where a command prints its results: as text, or with `--json` as one object a line.
final class Console {
    var output: Output = Output(.standardOutput)
    var isJSON: Bool = false

    /// Prints a finding. As text it has the form that editors link to its place, over the details that are not nil.
    ///
    /// - Parameter count: How often the finding's link occurs in a list. Nil if the link is an example.
    func finding(
        at place: String, _ level: Diagnostic.Level, _ message: String, details: [(String, String?)] = [],
        link: String?,
        count: Int? = nil, json: JSON
    ) {
        guard !isJSON else {
            return output.line(
                JSON(members: (json.members ?? []) + (count.map { [("count", JSON($0))] } ?? [])).compact)
        }
        let level = output.styled(level.rawValue, level == .error ? .red : level == .warning ? .yellow : .green)
        output.line("\(output.styled(place.terminalSafe, .bold)): \(level): \(message.terminalSafe)")
        let details = details + [(count == nil ? "example" : "link", link), ("count", count.map(String.init))]
        for case (let name, let value?) in details { output.line("    \(name): \(value.terminalSafe)") }
    }

    /// Prints totals, which JSON leaves to its reader.
    func summary(_ text: String) {
        if !isJSON { output.line(text) }
    }

    /// Prints a note, if there is one. Beside JSON it goes to standard error.
    func remark(_ text: String?) {
        guard let text else { return }
        if isJSON { Output.report(text) } else { output.line(text) }
    }

    /// Counts the routes about which a question stayed open, if there are any.
    func unjudged(_ routes: [Int], of file: RouteFile, noun: String = "route") {
        guard !routes.isEmpty else { return }
        let lines = routes.prefix(20).map { String(file.routes[$0].line) }.joined(separator: ", ")
        remark(
            "could not judge \(counted(routes.count, noun)), where a regex, an overlap or a test is beyond the analysis: "
                + "line\(routes.count == 1 ? "" : "s") \(lines)\(routes.count > 20 ? ", …" : "")")
    }
}

/// A count with its noun: "1 route", "2 routes".
func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// "1 error, 2 warnings".
func tally(errors: Int, of total: Int) -> String {
    "\(counted(errors, "error")), \(counted(total - errors, "warning"))"
}
