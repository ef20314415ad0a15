/// Writes the Swift file that lists the modules.
///
/// It imports single types, because a target often has a type of its own name, which would hide it in `Cart.Module`.
struct ModuleList {
    private let app: Target
    private let modules: [Module]
    /// The names of the types at the top level of the app's target.
    private let appTypes: Set<String>
    /// The modules that the app imports with an access level below public. The compiler then wants one on every import.
    private let internalImports: Set<String>

    init(_ modules: [Module], of program: Program, app: Target) {
        self.app = app
        func rank(_ module: Module) -> (Int, String) {
            (module.declaration.file.target.name == app.name ? 1 : 0, module.name)
        }
        self.modules = modules.sorted { rank($0) < rank($1) }
        let files = program.files.filter { $0.file.target.name == app.name }
        appTypes = Set(
            files.flatMap(\.children).filter { $0.kind != .extension && $0.access > .private }.flatMap(\.path))
        internalImports = Set(files.flatMap(\.imports).filter { $0.access ?? .public < .public }.map(\.module))
    }

    /// An error for each module that no way of writing its name can tell from another type.
    var diagnostics: [Diagnostic] {
        let taken = appTypes.union(modules.map { $0.symbol.path[0] })
        return modules.compactMap { module in
            guard let target = qualifier(of: module), taken.contains(target) else { return nil }
            let obstacle =
                "another type is called '\(module.symbol.path[0])', and a type hides the name of the target \(target); "
                + "rename one of them"
            return module.refusal(obstacle, in: app)
        }
    }

    var source: String {
        var imports = ["\(importKeyword("SwitchyardRouter")) protocol SwitchyardRouter.RouteModule"]
        var body: [String] = []
        for module in modules {
            let lines = Self.lines(importLines(for: module), under: Self.condition(for: module))
            imports += lines.count == 1 && imports.contains(lines[0]) ? [] : lines
            body += Self.lines([statement(for: module)], under: Self.condition(for: module))
        }
        return """
            // Written by SwitchyardPlugin. To leave a module out, write `// switchyard:ignore` above its declaration.

            \(imports.joined(separator: "\n"))

            /// The route modules of this target and of the targets that it depends on.
            enum RouteModules {
                /// A new instance of each: those of dependencies by target and name, and then this target's by name.
                @MainActor static var all: [any SwitchyardRouter.RouteModule] {
                    var modules: [any SwitchyardRouter.RouteModule] = []
                    modules.reserveCapacity(\(modules.count))
            \(body.map { "        \($0)\n" }.joined())        return modules
                }
            }

            """
    }

    /// The target to write before a module's name, if the name alone could mean another type.
    private func qualifier(of module: Module) -> String? {
        let name = module.symbol.path[0]
        let target = module.symbol.target
        let isShared =
            appTypes.contains(name) || modules.contains { $0.symbol.path[0] == name && $0.symbol.target != target }
        return isShared && target != app.name ? target : nil
    }

    private func importKeyword(_ target: String) -> String {
        internalImports.contains(target) ? "internal import" : "import"
    }

    private func importLines(for module: Module) -> [String] {
        let root = module.nesting[0]
        let home = root.file.target.name
        let kind = root.kind == .actor ? .class : root.kind
        // Extensions in further targets may hold the type or its conformance.
        let others = Set((module.nesting + module.conformances).map(\.file.target.name)).subtracting([home, app.name])
        return (home == app.name ? [] : ["\(importKeyword(home)) \(kind.rawValue) \(home).\(root.nameAsWritten)"])
            + others.sorted().map { "\(importKeyword($0)) \($0)" }
    }

    private func statement(for module: Module) -> String {
        let name = (qualifier(of: module).map { [$0] } ?? []) + module.nesting.map(\.nameAsWritten)
        let append = "modules.append(\(name.joined(separator: "."))())"
        let versions = Set((module.nesting + module.conformances).flatMap(\.outward).flatMap(\.availability))
        guard !versions.isEmpty else { return append }
        // Separate checks would each have to be stricter than the last, or the compiler warns.
        return "if #available(\(Self.newest(of: versions))) { \(append) }"
    }

    /// The arguments of one `#available` that implies all of these.
    private static func newest(of checks: Set<String>) -> String {
        let demands = checks.flatMap { $0.split(separator: ",") }.map { $0.split(separator: " ") }.filter {
            $0.count == 2
        }
        func numbers(_ demand: [Substring]) -> [Int] { demand[1].split(separator: ".").compactMap { Int($0) } }
        let newest = Dictionary(demands.map { ($0[0], $0) }) {
            numbers($0).lexicographicallyPrecedes(numbers($1)) ? $1 : $0
        }
        return (newest.values.map { $0.joined(separator: " ") }.sorted() + ["*"]).joined(separator: ", ")
    }

    /// The `#if` under which the type exists and conforms. Nil if it always does.
    private static func condition(for module: Module) -> String? {
        func joined(_ codes: [String], by operation: String) -> String {
            codes.count == 1 ? codes[0] : codes.map { "(\($0))" }.joined(separator: " \(operation) ")
        }
        let own = module.declaration.conditions
        let further = module.conformances.map { $0.conditions.filter { !own.contains($0) }.map(\.code) }
        let conforming = further.contains([]) ? [] : [joined(further.map { joined($0, by: "&&") }, by: "||")]
        let all = own.map(\.code) + conforming
        return all.isEmpty ? nil : joined(all, by: "&&")
    }

    private static func lines(_ lines: [String], under condition: String?) -> [String] {
        guard let condition, !lines.isEmpty else { return lines }
        return ["#if \(condition)"] + lines.map { "    \($0)" } + ["#endif"]
    }
}
