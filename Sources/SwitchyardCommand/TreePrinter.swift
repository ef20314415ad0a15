import SwitchyardMatcher
import SwitchyardTooling

/// Prints a compiled tree. Nothing here recurses, since a tree is as deep as its longest pattern.
struct TreePrinter {
    /// The width at which a label in a picture is wrapped.
    private static let labelWidth: Int = 60

    private let nodes: [OutlineNode]
    private let file: RouteFile
    private var parents: [Int?] = []

    init(_ nodes: [OutlineNode], file: RouteFile) {
        self.nodes = nodes
        self.file = file
        var trail: [Int] = []
        for (index, node) in nodes.enumerated() {
            while let last = trail.last, nodes[last].depth >= node.depth { trail.removeLast() }
            parents.append(trail.last)
            trail.append(index)
        }
    }

    func writeText(to output: inout Output) {
        let lastChildren = Dictionary(zip(parents, nodes.indices)) { $1 }
        // The ancestors of the current node, each with the indentation of its children.
        var trail: [(node: Int, indent: String)] = []
        for (index, node) in nodes.enumerated() {
            let isLast = lastChildren[parents[index]] == index
            while let last = trail.last, last.node != parents[index] { trail.removeLast() }
            let indent = trail.last?.indent
            trail.append((index, indent.map { $0 + (isLast ? "   " : "│  ") } ?? ""))
            output.write(indent.map { $0 + (isLast ? "└─ " : "├─ ") } ?? "")
            let routes = node.routes.map { file.label($0).terminalSafe }.joined(separator: ", ")
            output.line(title(of: node) + (routes.isEmpty ? "" : output.styled("  -> " + routes, .green)))
        }
    }

    func writeJSON(to output: inout Output) {
        output.line(#"{"version":1,"nodes":["#)
        for (index, node) in nodes.enumerated() {
            let routes: [JSON] = node.routes.map { file.routes[$0] }.map { route in
                [
                    "line": JSON(route.line), "method": route.method.map { JSON($0.name) } ?? .null,
                    "pattern": JSON(route.written),
                ]
            }
            let object: JSON = [
                "id": JSON(index), "parent": parents[index].map { JSON($0) } ?? .null, "kind": JSON(node.kind),
                "label": JSON(node.label), "routes": JSON(routes),
            ]
            output.line(object.compact + (index + 1 < nodes.count ? "," : ""))
        }
        output.line("]}")
    }

    func writeDOT(to output: inout Output) {
        output.line("digraph routes {")
        output.line("  rankdir=LR;")
        output.line(#"  node [shape=box, style="rounded,filled", fillcolor=white, fontname="monospace", fontsize=11];"#)
        for (index, node) in nodes.enumerated() {
            let label = Self.dotLabel([title(of: node)] + node.routes.map { file.label($0).terminalSafe })
            output.line("  n\(index) [label=\(label)\(node.routes.isEmpty ? "" : ##", fillcolor="#dcefdc""##)];")
            if let parent = parents[index] { output.line("  n\(parent) -> n\(index);") }
        }
        output.line("}")
    }

    private func title(of node: OutlineNode) -> String {
        switch node.kind {
        case "root": "(root)"
        case "any-host": "(any host)"
        case "from-end": "(from the end of the path)"
        case _ where node.depth == 1: node.label.isEmpty ? "(no host)" : "//" + node.label.terminalSafe
        default: "/" + node.label.terminalSafe
        }
    }

    /// Graphviz gives backslashes and `&name;` a meaning, and limits the length of one quoted string.
    private static func dotLabel(_ lines: [String]) -> String {
        let rows = lines.flatMap { line in
            let scalars = Array(line.unicodeScalars)
            return stride(from: 0, to: scalars.count, by: labelWidth).map { scalars[$0...].prefix(labelWidth) }
        }
        let escaped = rows.map { row in
            row.map { $0 == "&" ? "&amp;" : $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined()
        }
        return escaped.map { "\"\($0)\\l\"" }.joined(separator: " + ")
    }
}
