import Foundation

/// The list of an app's modules, and all that is wrong with its modules and patterns.
struct Scan {
    let source: String
    let diagnostics: [Diagnostic]

    var hasErrors: Bool { diagnostics.contains { $0.severity == .error } }

    init(_ request: Request, contents: (String) throws -> Data) throws {
        let app = request.app
        let program = try Program.read(request, contents: contents)
        let appFiles = program.files.map(\.file).filter { $0.target.name == app.name }
        let exclusions = Set(appFiles.flatMap(\.exclusions).map(\.name))
        let finder = ModuleFinder(program: program, app: app, exclusions: exclusions)
        let list = ModuleList(finder.modules, of: program, app: app)

        var found = finder.diagnostics + list.diagnostics
        for declaration in program.declarations where !exclusions.contains(declaration.file.target.name) {
            found += declaration.patternUses.compactMap { program.diagnostic(for: $0, in: declaration) }
            if declaration.kind == .file { found += declaration.file.diagnostics }
        }
        let known = finder.names.union(request.dependencies.map(\.name))
        for file in appFiles {
            for (name, offset) in file.exclusions where !known.contains(name) {
                let message =
                    "there is no '\(name)' to exclude; name a target that uses Switchyard, or write Target.Module"
                found.append(file.diagnostic(.error, at: offset, message))
            }
        }
        diagnostics = found.sorted { ($0.path, $0.line, $0.column) < ($1.path, $1.line, $1.column) }
        source =
            request.hasRouter ? list.source : "// This target does not depend on Switchyard, so it has no modules.\n"
    }
}
