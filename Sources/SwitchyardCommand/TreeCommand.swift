import SwitchyardMatcher
import SwitchyardTooling

enum TreeCommand: Command {
    static let name: String = "tree"
    static let summary: String = "Print the compiled tree as text, DOT or JSON"
    static let flags: Set<String> = []
    static let options: Set<String> = ["--format"]
    static let help: String = """
        Usage: switchyard tree ROUTES [--format text|dot|json]

        Prints the tree that the routes compile into, with each route at the node where it ends.
        For a picture: switchyard tree ROUTES --format dot | dot -Tsvg > tree.svg

        Options:
          --format FORMAT  text (the default), dot for Graphviz, or json

        Exit status: 0, or 2 for a wrong call or a bad file.
        """

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let format = try invocation.arguments.value("--format") ?? "text"
        let writers = ["text": TreePrinter.writeText, "dot": TreePrinter.writeDOT, "json": TreePrinter.writeJSON]
        guard let write = writers[format] else { throw UsageError("--format takes text, dot or json, not '\(format)'") }
        let file = try invocation.routeFile(invocation.operands("the route file")[0])
        write(TreePrinter(try RouteTable(file.entries).outline, file: file))(&console.output)
        return .success
    }
}
