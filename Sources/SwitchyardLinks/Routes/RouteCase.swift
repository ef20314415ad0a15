/// One thing that a route type can stand for: all of a plain route, or one case of a set, followed down through the
/// sets nested in it.
package final class RouteCase: Sendable {
    /// One type, and for a set the case that is meant.
    package final class Level: Sendable {
        package let type: any Route.Type
        let rules: FieldRules
        /// The patterns of a case in which another route is nested.
        let prefixes: [String]
        /// For a set, the array with the case's one key, which its decoding asks for every time.
        let caseKeys: any Sendable
        /// Set for a case that holds nothing, and so needs no decoding.
        let soleValue: (any Route)?
        private let keyTypes: [any CodingKey.Type]

        init(_ type: any Route.Type, _ probe: RouteProbe, prefixes: [String] = []) {
            self.type = type
            self.prefixes = prefixes
            rules = probe.rules
            caseKeys = probe.caseKeys
            soleValue = probe.soleValue
            keyTypes = probe.keyTypes
        }

        var label: String { "\(type)" + (rules.caseName.map { "." + $0 } ?? "") }

        func hasField(_ name: String) -> Bool { keyTypes.contains { $0.init(stringValue: name) != nil } }
    }

    /// The same for all values of one case.
    package struct ID: Hashable, Sendable {
        package let type: ObjectIdentifier
        /// The cases' names, the outermost first. None for a plain route.
        package let cases: [String]

        package init(_ type: any Route.Type, cases: [String]) {
            self.type = ObjectIdentifier(type)
            self.cases = cases
        }
    }

    /// The outermost first. Never empty.
    package let levels: [Level]
    /// The first is canonical. Without `hasPattern` they take no URL, and only tell guards where the case lies.
    package let patterns: [String]
    package let hasPattern: Bool
    package let id: ID

    private init(_ levels: [Level], patterns: [String], hasPattern: Bool = true) {
        self.levels = levels
        self.hasPattern = hasPattern
        self.patterns = patterns
        id = ID(levels[0].type, cases: levels.compactMap(\.rules.caseName))
    }

    package var type: any Route.Type { levels[0].type }
    package var name: String { ([type.name] + id.cases).joined(separator: ".") }
    package var label: String { (["\(type)"] + id.cases).joined(separator: ".") }
    package var isRestorable: Bool { levels.allSatisfy { $0.type.isRestorable } }
    package var isRestorableFromOutside: Bool { levels.allSatisfy { $0.type.isRestorableFromOutside } }

    /// The keys by which a setting can name this case: its own path first, then those of the cases around it.
    package var settingKeys: [String] { id.cases.indices.reversed().map { id.cases[...$0].joined(separator: ".") } }

    package func setting<Value>(in values: [String: Value]) -> Value? {
        values.isEmpty ? nil : settingKeys.compactMap { values[$0] }.first
    }

    package func hasField(_ name: String) -> Bool { levels.contains { $0.hasField(name) } }

    /// The value of this case in which a route is nested. Nil if the case needs values of its own.
    package func enclosing(_ route: any Route) -> (any Route)? {
        try? RouteDecoder(self, link: MatchedLink(ParsedURL(""), source: .app), embedding: route).decode()
    }

    /// Stands for the cases without a pattern: the one that `path` names, or all those of the set that it names.
    package static func withoutPattern(in root: any Route.Type, path: [String]) -> RouteCase? {
        var levels: [Level] = []
        var prefix = ""
        var next: (any Route.Type)? = root
        for name in path {
            guard let set = next as? any RouteSet.Type, case let probe = RouteProbe(set, caseName: name), probe.hasCase
            else { return nil }
            levels.append(Level(set, probe))
            prefix = (set.patterns[name] ?? "").asPattern(under: prefix)
            next = probe.nestedType
        }
        if let next { levels.append(Level(next, RouteProbe(next))) }
        return RouteCase(levels, patterns: ["/{:.+}".asPattern(under: prefix)], hasPattern: false)
    }

    /// Every case of a type that has a pattern, in the order of their names.
    package static func all(of type: any Route.Type, within outer: [any Route.Type] = []) throws(RoutingError)
        -> [RouteCase]
    {
        func fault(_ reason: String) -> RoutingError { RoutingError(.invalidRegistration, "\(type) \(reason)") }
        guard let set = type as? any RouteSet.Type else {
            guard let aliases = Self.patterns(in: type.aliases) else {
                throw fault(#"must give its aliases as a list of patterns, as in ["/u/{id}"]"#)
            }
            let level = Level(type, RouteProbe(type))
            try checkDefaults(of: type, in: [level])
            return [RouteCase([level], patterns: [type.pattern] + aliases)]
        }
        let patterns = set.patterns
        guard !outer.contains(where: { $0 == type }) else { throw fault("is nested in itself") }
        guard !patterns.isEmpty else { throw fault("has no patterns") }
        let declared = type.aliases as? [String: Any] ?? [:]
        let aliases = declared.compactMapValues(Self.patterns)
        guard aliases.count == declared.count, !declared.isEmpty || Self.hasNone(type.aliases) else {
            throw fault(#"is a set, so its aliases go by the names of its cases, as in ["thread": ["/t/{id}"]]"#)
        }
        if let stray = aliases.keys.sorted().first(where: { patterns[$0] == nil }) {
            throw fault("has aliases for \(stray.quoted), but no pattern")
        }
        var cases: [RouteCase] = []
        for (name, pattern) in patterns.sorted(by: { $0.key < $1.key }) {
            let probe = RouteProbe(type, caseName: name)
            guard probe.hasCase else { throw fault("has a pattern for \(name.quoted), which is not one of its cases") }
            let own = [pattern] + (aliases[name] ?? [])
            let level = Level(type, probe, prefixes: probe.nestedType == nil ? [] : own)
            guard let nested = probe.nestedType else {
                cases.append(RouteCase([level], patterns: own))
                continue
            }
            for inner in try all(of: nested, within: outer + [type]) {
                let joined = own.flatMap { prefix in inner.patterns.map { $0.asPattern(under: prefix) } }
                cases.append(RouteCase([level] + inner.levels, patterns: joined))
            }
        }
        try checkDefaults(of: type, in: cases.map { $0.levels[0] })
        return cases
    }

    private static func patterns(in declared: Any) -> [String]? {
        (declared as? String).map { [$0] } ?? declared as? [String] ?? (declared as? Set<String>)?.sorted()
    }

    /// Whether there are no aliases. If an enum has a case called `aliases`, Swift hands us that case instead.
    private static func hasNone(_ declared: Any) -> Bool {
        declared is any Route || (declared as? any Collection)?.isEmpty == true
    }
}
