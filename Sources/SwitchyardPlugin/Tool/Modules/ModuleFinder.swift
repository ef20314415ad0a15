/// A type that conforms to `RouteModule`, and that the app can make.
struct Module {
    let declaration: Declaration
    let symbol: Symbol
    /// The declarations of the types in its name, outermost first and ending with its own.
    let nesting: [Declaration]
    /// The declaration or extensions that make it conform.
    let conformances: [Declaration]

    /// Its name after that of its target, as `// switchyard:exclude` takes it.
    var name: String { ([declaration.file.target.name] + symbol.path).joined(separator: ".") }
}

/// Finds every type that conforms to `RouteModule`, and says why for each that the app cannot list.
struct ModuleFinder {
    private let program: Program
    private let app: Target
    private let exclusions: Set<String>
    private(set) var modules: [Module] = []
    private(set) var diagnostics: [Diagnostic] = []
    /// The name of every module, listed or not.
    private(set) var names: Set<String> = []

    init(program: Program, app: Target, exclusions: Set<String>) {
        self.program = program
        self.app = app
        self.exclusions = exclusions
        for declaration in program.declarations {
            guard let symbol = program.symbol(of: declaration) else { continue }
            let isForeign = declaration.kind == .extension && program.declaration(of: symbol) == nil
            guard declaration.isConcrete || isForeign && conforms(declaration) else { continue }
            // Each branch of an `#if` can declare the type in its own way.
            let conformances = program.parts(of: symbol).filter {
                ($0 === declaration || $0.kind == .extension) && conforms($0) && !$0.conditions.contains(.never)
            }
            guard !conformances.isEmpty else { continue }
            let outer = symbol.path.indices.dropFirst().compactMap {
                program.declaration(
                    of: Symbol(target: symbol.target, path: Array(symbol.path[..<$0]), owner: symbol.owner))
            }
            consider(
                Module(
                    declaration: declaration, symbol: symbol, nesting: outer + [declaration], conformances: conformances
                ))
        }
    }

    private func conforms(_ part: Declaration) -> Bool {
        program.supertypes(in: part).contains { program.lineage(of: $0).contains(.routeModule) }
    }

    private mutating func consider(_ module: Module) {
        let declaration = module.declaration
        let parts = [module.declaration] + module.conformances
        names.insert(module.name)
        guard !parts.contains(where: \.isIgnored), !declaration.conditions.contains(.never),
            exclusions.isDisjoint(with: [module.name, declaration.file.target.name])
        else { return }
        if let obstacle = obstacle(to: module) {
            diagnostics.append(module.refusal(obstacle, in: app))
        } else {
            modules.append(module)
        }
    }

    /// Why the app cannot write `Module()`, and the cure.
    private func obstacle(to module: Module) -> String? {
        let declaration = module.declaration
        if !([declaration] + module.conformances).allSatisfy({ $0.file.target.files.contains($0.file.path) }) {
            return "the build has not noticed its new file; run 'touch Package.swift' in the app's package"
        }
        if declaration.outward.contains(where: { $0.kind == .block }) {
            return "it is declared inside a function or a closure; move it to the top level of its file"
        }
        if declaration.kind == .extension {
            return "its type is declared outside the targets that use Switchyard; make a struct of your own the module"
        }
        if module.nesting.count < module.symbol.path.count {
            return "it is nested in a type from outside the targets that use Switchyard; move it to the top level"
        }
        if let generic = module.nesting.first(where: \.isGeneric) {
            return
                "'\(generic.nameAsWritten)' is generic; declare a module that is not, and register this one from there"
        }
        if let hidden = module.nesting.first(where: { $0.access < access(neededIn: $0) }) {
            return "\(app.name) cannot see '\(hidden.nameAsWritten)'; make it \(access(neededIn: hidden))"
        }
        for part in [declaration] + module.conformances where part.file.target.name != app.name {
            guard let setting = part.conditions.compactMap(\.setting).first else { continue }
            return "it depends on '#if \(setting)', which can differ between \(part.file.target.name) and \(app.name); "
                + "move the #if inside register(in:)"
        }
        let needed = access(neededIn: declaration)
        guard canMake(declaration, as: module.symbol) else {
            return "\(app.name) cannot call '\(declaration.nameAsWritten)()'; give it "
                + "'\(needed == .internal ? "" : "\(needed) ")init()' that is not failable, throwing or async"
        }
        return nil
    }

    private func access(neededIn part: Declaration) -> Access {
        part.file.target.name == app.name ? .internal : part.file.target.isInAppPackage ? .package : .public
    }

    /// Whether the type has a plain `init()` that the app can see. Where the files do not tell, the compiler will.
    private func canMake(_ type: Declaration, as symbol: Symbol, depth: Int = 0) -> Bool {
        let parts = [type] + program.parts(of: symbol).filter { $0.kind == .extension }
        let plain = parts.flatMap { part in
            part.initializers.filter(\.isPlain).map { $0.access >= access(neededIn: part) }
        }
        if !plain.isEmpty { return plain.contains(true) }
        guard type.kind != .enum, !type.needsArguments, type.initializers.allSatisfy(\.isConvenience) else {
            return false
        }

        if type.kind == .class, let first = program.supertypes(in: type).first.map(program.withoutAliases) {
            if let base = program.declaration(of: first), base.kind == .class {
                // Faulty code can make a class its own ancestor.
                return depth < 64 && canMake(base, as: first, depth: depth + 1)
            }
            if first.target == nil, !Program.standardProtocols.contains(first.path.last ?? "") { return true }
        }
        // The initializer that the compiler writes is internal.
        return access(neededIn: type) == .internal
    }
}

extension Module {
    /// The error for a module that cannot be listed, with the way to leave it out.
    func refusal(_ obstacle: String, in app: Target) -> Diagnostic {
        let elsewhere =
            declaration.file.target.name == app.name ? "" : ", or '// switchyard:exclude \(name)' in \(app.name)"
        let message =
            "cannot list the module '\(symbol.path.joined(separator: "."))': \(obstacle). "
            + "To leave it out, write '// switchyard:ignore' above it\(elsewhere)"
        return declaration.file.diagnostic(.error, at: declaration.offset, message)
    }
}
