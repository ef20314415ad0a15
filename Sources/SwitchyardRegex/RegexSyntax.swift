/// The compact form of a `RegexTree` that has only ASCII literals, classes, groups, alternatives and quantifiers. A
/// route table runs such a regex without an engine, and the analysis can reason about it exactly.
package typealias RegexSyntax = RegularExpression<ScalarSet>

extension RegexSyntax {
    /// The simple form of a regex that an engine has accepted. Nil if it uses anything beyond this type.
    package init?(_ source: String) {
        var lexemes = RegexLexeme.all(in: source)[...]
        // `$` also holds before a final line feed, but a whole match must go on to the very end.
        if let first = lexemes.first?.token, first == .other("^") || first == .other("\\A") { lexemes.removeFirst() }
        if let last = lexemes.last?.token, last == .other("$") || last == .other("\\z") { lexemes.removeLast() }
        guard Self.hasOnlyPlainGroups(lexemes), let tree = try? RegexTree(lexemes, of: source) else { return nil }
        self.init(node: tree.root)
    }

    /// Every character that can occur in a match, and perhaps more.
    package var alphabet: ScalarSet {
        if case .set(let set) = self { set } else { children.reduce(ScalarSet()) { $0.union($1.alphabet) } }
    }

    /// Whether there are no options, anchors or special groups, and groups nest no deeper than a small stack allows.
    private static func hasOnlyPlainGroups(_ lexemes: ArraySlice<RegexLexeme>) -> Bool {
        var depth = 0
        for lexeme in lexemes {
            switch lexeme.token {
            case .open("("), .open("(?:"): depth += 1
            case .close: depth -= 1
            case .open, .other: return false
            case .atom, .bar, .quantifier: break
            }
            if depth > 32 { return false }
        }
        return true
    }

    private init?(node: RegexTree.Node) {
        func all(_ nodes: [RegexTree.Node]) -> [RegexSyntax]? {
            let parts = nodes.compactMap { RegexSyntax(node: $0) }
            return parts.count == nodes.count ? parts : nil
        }
        let simple: RegexSyntax? =
            switch node {
            case .character(let characters): ScalarSet(characters).map { .set($0) }
            case .capture(_, let body): RegexSyntax(node: body)
            case .sequence(let parts): all(parts).map { $0.count == 1 ? $0[0] : .sequence($0) }
            case .alternation(let branches): all(branches).map { .alternation($0) }
            case .repeated(let body, let min, let max, _):
                RegexSyntax(node: body).map { .repeated($0, min: min, max: max, possessive: false) }
            case .atomic(.repeated(let body, let min, let max, _)):
                RegexSyntax(node: body).map { .repeated($0, min: min, max: max, possessive: true) }
            default: nil
            }
        guard let simple else { return nil }
        self = simple
    }
}
