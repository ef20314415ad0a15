/// The compact form of a `PatternStructure`: a flat list of tokens. The parser writes it and the tree's compiler reads
/// it, because the nested form would cost several allocations for each route. All other code uses the structure.
///
/// The order is: `scheme`, if named; `host` and its pieces, if named; `slash` and its pieces for each segment (there
/// is at least one); then for each condition `key`, and one piece if it has a value.
struct ParsedPattern: Sendable {
    /// The source, followed by any literals that differ from it once decoded. A slash in a literal of the host or
    /// the path is `UInt8.escapedSlash`.
    var text: [UInt8] = []

    var tokens: [PatternToken] = []
    var constraints: [Constraint] = []
    var port: UInt16?
    /// How many of the last segments are optional.
    var optionalCount: UInt8 = 0
    /// False for `mailto:{to}` and `app://home`, so that URLs are built the way the pattern is written.
    var pathStartsWithSlash: Bool = true

    mutating func reset(to source: [UInt8]) {
        text = source
        tokens.removeAll(keepingCapacity: true)
        tokens.reserveCapacity(8 + source.count / 5)
        if !constraints.isEmpty { constraints.removeAll(keepingCapacity: true) }
        port = nil
        optionalCount = 0
        pathStartsWithSlash = true
    }

    func string(of token: PatternToken) -> String {
        String(decoding: text[token.range].map { $0 == .escapedSlash ? .slash : $0 }, as: UTF8.self)
    }
}

struct PatternToken: Sendable {
    enum Kind: UInt8 {
        // Parameters, as in `PatternParameter.Kind`.
        case constrained, plain, spanning, catchAll
        case literal
        // Markers.
        case scheme, host, slash, key

        var isParameter: Bool { rawValue <= Kind.catchAll.rawValue }
        var parameterKind: PatternParameter.Kind? { PatternParameter.Kind(rawValue: rawValue) }
        var isPiece: Bool { rawValue <= Kind.literal.rawValue }
        var crossesSlashes: Bool { self == .spanning || self == .catchAll }
    }

    var kind: Kind
    /// An index into the pattern's constraints, for constrained and spanning parameters.
    var constraint: UInt8 = 0
    /// The text of a literal, scheme or key, or a parameter's name, which is empty if it has none.
    var start: UInt16 = 0
    var length: UInt16 = 0

    var range: Range<Int> { Int(start)..<Int(start) + Int(length) }
    var hasConstraint: Bool { kind == .constrained || kind == .spanning }
}
