import SwitchyardMatcher
import SwitchyardRegex

/// A constraint with what the analysis knows of it. Equal regexes share one object.
private final class KnownRegex {
    let constraint: Constraint
    let language: Language
    private(set) lazy var sample: Word? =
        WordSearch.shortest(in: [language.lower], outside: [.word([])]).example
        ?? WordSearch.shortest(in: [language.lower]).example

    init(_ constraint: Constraint, spans: Bool) {
        self.constraint = constraint
        language = Language(constraint, spans: spans)
    }
}

/// The pieces of a segment, a host or a query value, with the words that they accept. Parts that differ only in their
/// parameters' names share one object, so each is analysed once and identity is equality.
final class PatternPart: Hashable {
    /// Without names, and without empty literals.
    let pieces: [PatternPiece]
    /// Unique among the parts of one `PartMaker`.
    let number: UInt32
    /// The text, if there is no parameter.
    let literal: Word?
    let spans: Bool
    private(set) lazy var affixes: [Word] = language.upper.affixes
    /// Whether its literals, which are then in lower case, match in any ASCII case.
    let ignoresCase: Bool
    private let regexes: [PatternParameter: KnownRegex]

    fileprivate init(pieces: [PatternPiece], ignoresCase: Bool, regexes: [PatternParameter: KnownRegex], number: UInt32)
    {
        self.pieces = pieces
        self.ignoresCase = ignoresCase
        self.regexes = regexes
        self.number = number
        literal = pieces.literal.map(Word.init(text:))
        spans = pieces.crossesSlashes
    }

    static func == (left: PatternPart, right: PatternPart) -> Bool { left === right }
    func hash(into hasher: inout Hasher) { hasher.combine(number) }

    /// Whether it is one parameter without a constraint, which takes any text that is not empty.
    var isPlainParameter: Bool { pieces.soleParameter?.kind == .plain }

    var language: Language { Language(joining: pieces.map(language)) }

    func language(of piece: PatternPiece) -> Language {
        switch piece {
        case .literal(let text) where ignoresCase:
            Language(.sequence(Word(text: text).map { .set(SymbolSet($0).withCapitals) }))
        case .literal(let text): Language(.word(literal ?? Word(text: text)))
        case .parameter(let parameter):
            regexes[parameter]?.language
                ?? Language(parameter.kind == .catchAll ? .run(of: .anything) : .run(of: .anyScalar, min: 1))
        }
    }

    /// One of its words, found without a search.
    var sample: Word? {
        if let literal { return literal }
        let words = pieces.compactMap { piece -> Word? in
            switch piece {
            case .literal(let text): Word(text: text)
            case .parameter(let parameter): regexes[parameter].map(\.sample) ?? [Symbol("x")]
            }
        }
        return words.count == pieces.count ? Word(words.joined()) : nil
    }

    /// Its text with `value` for every parameter, which need not accept it.
    func filled(with value: Word) -> Word {
        pieces.flatMap { if case .literal(let text) = $0 { Word(text: text) } else { value } }
    }

    /// Whether `other` accepts all that this does; nil if that cannot be told.
    func isCovered(by other: PatternPart) -> Bool? {
        if self == other { return true }
        if literal != nil, other.literal != nil { return false }
        return language.isCovered(by: [other.language])
    }
}

/// Makes parts, and holds each distinct one, and each distinct regex, once.
struct PartMaker {
    private struct RegexKey: Hashable {
        let source: [UInt8]
        let spans: Bool
    }

    private struct PartKey: Hashable {
        let pieces: [PatternPiece]
        let ignoresCase: Bool
    }

    /// Whether the literal text of a path matches in any ASCII case.
    private let ignoresCase: Bool
    private var regexes: [RegexKey: KnownRegex] = [:]
    private var partsWithNames: [PartKey: PatternPart] = [:]
    private var parts: [PartKey: PatternPart] = [:]

    init(ignoresCase: Bool) { self.ignoresCase = ignoresCase }

    /// The part for some pieces. It also returns the first array of equal pieces that it was given: keeping that one in
    /// place of a copy saves most of a large table's memory.
    mutating func make(_ pieces: [PatternPiece], isInPath: Bool = false) -> (pieces: [PatternPiece], part: PatternPart)
    {
        let ignoringCase = ignoresCase && isInPath
        let named = PartKey(pieces: pieces, ignoresCase: ignoringCase)
        if let index = partsWithNames.index(forKey: named) {
            return (partsWithNames[index].key.pieces, partsWithNames[index].value)
        }
        var unnamed = pieces.literal == "" ? [] : pieces
        for case (let index, .literal(let text)) in unnamed.enumerated() where ignoringCase {
            unnamed[index] = .literal(text.asciiLowercased)
        }
        var own: [PatternParameter: KnownRegex] = [:]
        for case (let index, .parameter(var parameter)) in pieces.enumerated() {
            let regex = parameter.constraint.map { self.regex($0, spans: parameter.kind == .spanning) }
            parameter.name = nil
            parameter.constraint = regex?.constraint
            own[parameter] = regex
            unnamed[index] = .parameter(parameter)
        }
        let key = PartKey(pieces: unnamed, ignoresCase: ignoringCase)
        let part =
            parts[key]
            ?? PatternPart(pieces: unnamed, ignoresCase: ignoringCase, regexes: own, number: UInt32(parts.count))
        parts[key] = part
        partsWithNames[named] = part
        return (pieces, part)
    }

    private mutating func regex(_ constraint: Constraint, spans: Bool) -> KnownRegex {
        let key = RegexKey(source: Array(UnicodeEscape.decodingAll(in: constraint.source).utf8), spans: spans)
        let regex = regexes[key] ?? KnownRegex(constraint, spans: spans)
        regexes[key] = regex
        return regex
    }
}
