import SwitchyardRegex

#if canImport(Darwin)
    import SwitchyardBacktracker
#else
    import SwitchyardPCRE2
#endif

extension RegexEngine {
    /// The engine that patterns use unless told otherwise.
    package static var platformDefault: RegexEngine {
        #if canImport(Darwin)
            .backtracker
        #else
            .pcre2
        #endif
    }
}

/// A compiled regex that a parameter's whole value must match.
package final class Constraint: Hashable, Sendable {
    package let source: String
    /// The regex as a tree, if it is that simple.
    package let syntax: RegexSyntax?
    /// Whether some one-character atom accepts a slash.
    let acceptsSlash: Bool
    private let regex: CompiledRegex
    /// The form in which the tree runs it.
    let stored: StoredTest

    private struct Key: Hashable {
        let engine: String
        let source: [UInt8]
    }

    /// Lets equal regexes share one compilation. It is emptied when full, so it cannot grow without end.
    private static let cache: Locked<[Key: Constraint]> = Locked([:])

    package static func compiled(_ source: String, by engine: RegexEngine) throws(RegexError) -> Constraint {
        let key: Key = Key(engine: engine.name, source: Array(source.utf8))
        if let known = cache.withValue({ $0[key] }) { return known }
        let outcome: Result<Constraint, RegexError>? = LargeStack.run(ifNeededBy: source) {
            Result { () throws(RegexError) in try Constraint(source, engine: engine) }
        }
        guard let constraint = try outcome?.get() else { throw RegexError(message: "out of memory", offset: 0) }
        cache.withValue { cache in
            if cache.count >= 4096 { cache.removeAll() }
            cache[key] = constraint
        }
        return constraint
    }

    private init(_ source: String, engine: RegexEngine) throws(RegexError) {
        self.source = source
        regex = try engine.compile(source)
        syntax = RegexSyntax(source)
        acceptsSlash = RegexToken.tokens(of: source).contains { token in
            guard case .atom(let atom) = token else { return false }
            if let set = ScalarSet(atom: atom) { return set.contains(.slash) }
            guard atom.unicodeScalars.count > 1, let regex = try? engine.compile(atom) else { return false }
            var budget: WorkBudget = WorkBudget()
            return budget.run(regex, on: "/")
        }
        stored = StoredTest(source: source, syntax: syntax, regex: regex, acceptsSlash: acceptsSlash)
    }

    /// About how much memory it takes. The syntax tree is reckoned at one node for each byte of the source.
    package var byteCount: Int { regex.byteCount + stored.byteCount + 200 * source.utf8.count }

    /// Always asks the regex engine, and never an automaton. Nil if the regex runs away.
    package func accepts(_ value: String) -> Bool? {
        var budget: WorkBudget = WorkBudget()
        let isAccepted: Bool = accepts(value, budget: &budget)
        return budget.isExhausted ? nil : isAccepted
    }

    package func accepts(_ value: String, budget: inout WorkBudget) -> Bool {
        budget.run(regex, on: value)
    }

    package static func == (left: Constraint, right: Constraint) -> Bool {
        left === right || left.source.hasSameBytes(as: right.source)
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(source) }
}
