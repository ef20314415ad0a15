import SwitchyardMatcher
import SwitchyardRegex

/// A set of words that holds all of `lower` and lies within `upper`. The two differ only where a regex is beyond the
/// analysis.
///
/// A proof that something cannot happen uses `upper`; an example comes from `lower`.
struct Language: Sendable {
    let lower: Expression
    let upper: Expression
    var isExact: Bool = false
}

extension Language {
    init(_ expression: Expression) { self.init(lower: expression, upper: expression, isExact: true) }

    init(joining parts: [Language]) {
        isExact = parts.allSatisfy(\.isExact)
        lower = .sequence(parts.map(\.lower))
        upper = isExact ? lower : .sequence(parts.map(\.upper))
    }

    /// The paths that have these segments.
    init(path segments: some Sequence<PatternPart>) {
        self.init(joining: segments.flatMap { [Language(.word([.separator])), $0.language] })
    }

    /// A word that is certainly in all the languages and outside `unwanted`.
    static func sharedWord(of languages: [Language], outside unwanted: [Expression] = []) -> SearchResult<Word> {
        let certain = WordSearch.shortest(in: languages.map(\.lower), outside: unwanted)
        if certain.example != nil || languages.allSatisfy(\.isExact) { return certain }
        return WordSearch.shortest(in: languages.map(\.upper), outside: unwanted).isImpossible ? .impossible : .unknown
    }

    /// Whether every word is in one of `others`; nil if that cannot be told.
    func isCovered(by others: [Language]) -> Bool? {
        if WordSearch.shortest(in: [upper], outside: others.map(\.lower)).isImpossible { return true }
        return WordSearch.shortest(in: [lower], outside: others.map(\.upper)).example == nil ? nil : false
    }

    /// Values to try on a regex that cannot be read as an expression.
    static let probes: [String] = [
        "x", "xy", "xyz", "a", "aa", "ab", "abc", "abcdef", "X", "XY", "Xyz", "1", "0", "11", "12", "123", "1234",
        "123456", "x1", "1x", "x-y", "x_y", "x.y", "x/y", "x@y.z", "1.0", "1.0.0", "v1", "-1", "2024-01-31", "Abcdef12",
        "123e4567-e89b-42d3-a456-426614174000", "é", "中", "-", "",
    ]

    /// The values that a constraint accepts.
    init(_ constraint: Constraint, spans: Bool) {
        func placed(_ expression: Expression) -> Expression { spans ? expression.spanning : expression }
        let greedy = constraint.syntax.map(Expression.init(greedy:))
        if let greedy, constraint.syntax?.isUnchangedByPossession == true {
            self.init(placed(greedy))
            return
        }
        let shortest = greedy.flatMap { WordSearch.shortest(in: [$0]).example?.text }
        let candidates = Self.probes + constraint.namedWords + [shortest].compactMap { $0 }
        let accepted = candidates.filter { constraint.accepts($0) == true }
        self.init(
            lower: placed(.alternation(accepted.map { .word(Word(text: $0)) })),
            upper: placed(greedy ?? .run(of: .anyScalar)))
    }
}

extension Constraint {
    /// The first runs of letters and digits in its text.
    var namedWords: [String] {
        let scalars = UnicodeEscape.decodingAll(in: source).unicodeScalars
        return scalars.split { !$0.properties.isAlphabetic && !("0"..."9").contains($0) }.prefix(16).map(String.init)
    }
}

extension RegexSyntax {
    var hasPossessive: Bool {
        if case .repeated(_, _, _, true) = self { return true }
        return children.contains(where: \.hasPossessive)
    }

    /// Whether the whole regex accepts the same values with greedy repeats: it has no possessive one, except of a
    /// single class at its very end.
    var isUnchangedByPossession: Bool {
        switch self {
        case .repeated(.set, _, _, _): true
        case .sequence(let parts):
            !parts.dropLast().contains(where: \.hasPossessive) && parts.last?.isUnchangedByPossession != false
        default: !hasPossessive
        }
    }
}
