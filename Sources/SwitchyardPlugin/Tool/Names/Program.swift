/// The declarations of all the files that were read, and the type that a name stands for at each place in them.
final class Program {
    let files: [Declaration]
    let declarations: [Declaration]
    private var partsBySymbol: [Symbol: [Declaration]] = [:]
    private var symbols: [ObjectIdentifier: Symbol] = [:]
    private var exports: [String: Set<String>] = [
        "Switchyard": ["SwitchyardRouter"], "SwitchyardRouter": ["SwitchyardLinks"],
        "SwitchyardLinks": ["SwitchyardMatcher"],
    ]
    private var knownLineages: [Symbol: [Symbol]] = [:]

    init(files: [Declaration]) {
        self.files = files
        declarations = files.flatMap(\.inward)
        for file in files {
            exports[file.file.target.name, default: []].formUnion(file.imports.filter(\.isExported).map(\.module))
        }
        // An extension can name a type of any file, so the types come first.
        let outermost = declarations.filter { !$0.isCode && $0.parent?.isCode == true }
        for type in outermost where type.kind != .extension {
            let isConfined = type.parent?.kind == .block || type.access == .private
            let owner = isConfined ? type.parent.map(ObjectIdentifier.init) : nil
            add(type, as: Symbol(target: type.file.target.name, path: type.path, owner: owner))
        }
        for part in outermost where part.kind == .extension {
            guard let file = part.parent else { continue }
            add(part, as: withoutAliases(resolve(part.path, in: file)))
        }
    }

    private func add(_ declaration: Declaration, as symbol: Symbol) {
        symbols[ObjectIdentifier(declaration)] = symbol
        partsBySymbol[symbol, default: []].append(declaration)
        for child in declaration.children where !child.isCode { add(child, as: symbol.nested(child.path)) }
    }

    /// The type that a declaration declares or extends.
    func symbol(of declaration: Declaration) -> Symbol? { symbols[ObjectIdentifier(declaration)] }

    /// A type's declaration and its extensions. The branches of an `#if` can each have a declaration.
    func parts(of symbol: Symbol) -> [Declaration] { partsBySymbol[symbol] ?? [] }

    func declaration(of symbol: Symbol) -> Declaration? { parts(of: symbol).first { $0.kind != .extension } }

    /// Looks a name up as the compiler does: outward from its place, then in the target, then in the imports.
    func resolve(_ path: TypePath, in context: Declaration) -> Symbol {
        guard let first = path.first else { return Symbol(target: nil, path: path) }
        let target = context.file.target
        let imported = imports(in: context)
        let nearby = context.outward.map {
            symbol(of: $0)?.nested([first]) ?? Symbol(target: target.name, path: [first], owner: ObjectIdentifier($0))
        }
        let candidates = nearby + ([target.name] + imported).map { Symbol(target: $0, path: [first]) }
        if let found = candidates.first(where: { declaration(of: $0) != nil }) { return found.nested(path.dropFirst()) }

        if path.count > 1, first == target.name || Symbol.modules.contains(first) || imported.contains(first) {
            let named = Symbol(target: Symbol.modules.contains(first) ? "Switchyard" : first, path: [path[1]])
            if Symbol.library[named] != nil || declaration(of: named) != nil { return named.nested(path.dropFirst(2)) }
        }
        // A module must never be missed, so its protocol counts even where the import cannot be traced.
        let ours = Symbol(library: first)
        let isVisible = ours == .routeModule || imported.contains("SwitchyardLinks")
        return isVisible && Symbol.library[ours] != nil
            ? ours.nested(path.dropFirst()) : Symbol(target: nil, path: path)
    }

    /// The modules that a file imports, directly or through `@_exported`.
    func imports(in context: Declaration) -> [String] {
        let own =
            (context.outward.last?.imports ?? []).map(\.module) + (exports[context.file.target.name] ?? []).sorted()
        return Self.closure(of: own) { (exports[$0] ?? []).sorted() }
    }

    /// The types that one declaration or extension names after its colon.
    func supertypes(in part: Declaration) -> [Symbol] { part.supertypes.map { resolve($0, in: part.parent ?? part) } }

    /// A type and all that it inherits from, conforms to or is an alias of, nearest first.
    func lineage(of symbol: Symbol) -> [Symbol] {
        if let known = knownLineages[symbol] { return known }
        let lineage = Self.closure(of: [symbol]) { (Symbol.library[$0] ?? []) + parts(of: $0).flatMap(supertypes) }
        knownLineages[symbol] = lineage
        return lineage
    }

    func withoutAliases(_ symbol: Symbol) -> Symbol {
        let chain = Self.closure(of: [symbol]) {
            guard let alias = declaration(of: $0), alias.kind == .alias, alias.supertypes.count == 1 else { return [] }
            return supertypes(in: alias)
        }
        return chain.last ?? symbol
    }

    /// All that can be reached from `start`, each once, even where faulty code goes round in a circle.
    private static func closure<Item: Hashable>(of start: [Item], _ next: (Item) -> [Item]) -> [Item] {
        var found: [Item] = []
        var seen: Set<Item> = []
        var waiting = start[...]
        while let item = waiting.popFirst() {
            guard seen.insert(item).inserted else { continue }
            found.append(item)
            waiting += next(item)
        }
        return found
    }
}
