import SwitchyardRegex

/// A letter of the analysis's alphabet: a decoded Unicode scalar, or the slash between two segments.
///
/// The two are kept apart because `%2F` decodes to a slash that separates nothing.
struct Symbol: Hashable, Comparable, Sendable {
    static let separator: Symbol = Symbol(code: 0x11_0000)

    let code: UInt32

    init(code: UInt32) { self.code = code }
    init(_ scalar: Unicode.Scalar) { code = scalar.value }

    /// Nil for the separator.
    var scalar: Unicode.Scalar? { Unicode.Scalar(code) }

    static func < (left: Symbol, right: Symbol) -> Bool { left.code < right.code }
}

/// Decoded text. Unlike strings, two words are equal only if their scalars are, which is how the matcher compares.
typealias Word = [Symbol]

extension Word {
    init(text: String) { self = text.unicodeScalars.map(Symbol.init) }
    init(path segments: [Word]) { self = segments.flatMap { [.separator] + $0 } }

    /// The scalars, with a slash for each separator.
    var text: String { String(String.UnicodeScalarView(map { $0.scalar ?? "/" })) }
}

/// The symbols that one step of an automaton accepts.
struct SymbolSet: Hashable, Sendable {
    enum NonASCII: Hashable, Sendable {
        case nothing
        case only(Symbol)
        case everything
    }

    static let anyScalar: SymbolSet = SymbolSet(nonASCII: .everything) { _ in true }
    static let anything: SymbolSet = anyScalar.spanning

    /// The bits of A to Z in `ascii[1]`. Those of a to z are 32 higher.
    private static let capitals: UInt64 = 0x7FF_FFFE

    private var ascii: SIMD2<UInt64> = .zero
    private var hasSeparator: Bool = false
    private(set) var nonASCII: NonASCII = .nothing

    init(nonASCII: NonASCII = .nothing, ascii isMember: (UInt8) -> Bool) {
        self.nonASCII = nonASCII
        for byte in UInt8(0)..<128 where isMember(byte) { ascii[Int(byte / 64)] |= 1 << UInt64(byte % 64) }
    }

    init(_ symbol: Symbol) {
        if symbol == .separator {
            hasSeparator = true
        } else if symbol.code < 128 {
            ascii[Int(symbol.code / 64)] = 1 << UInt64(symbol.code % 64)
        } else {
            nonASCII = .only(symbol)
        }
    }

    init(_ set: ScalarSet) {
        self.init(nonASCII: set.includesNonASCII ? .everything : .nothing, ascii: set.contains)
    }

    /// The same set for a parameter that spans, where a slash may also be a separator.
    var spanning: SymbolSet {
        var set = self
        set.hasSeparator = hasSeparator || contains(Symbol("/"))
        return set
    }

    /// The same set with the capital of each small ASCII letter.
    var withCapitals: SymbolSet {
        var set = self
        set.ascii[1] |= ascii[1] >> 32 & Self.capitals
        return set
    }

    /// The same set with a small letter in place of each ASCII capital.
    var lowercased: SymbolSet {
        var set = self
        set.ascii[1] = ascii[1] & ~Self.capitals | (ascii[1] & Self.capitals) << 32
        return set
    }

    /// The member of a set that holds one ASCII character and nothing else.
    var onlyMember: Symbol? {
        guard nonASCII == .nothing, ascii[0].nonzeroBitCount + ascii[1].nonzeroBitCount == 1 else { return nil }
        return Symbol(code: UInt32(ascii[0] != 0 ? ascii[0].trailingZeroBitCount : 64 + ascii[1].trailingZeroBitCount))
    }

    func contains(_ symbol: Symbol) -> Bool {
        if symbol.code < 128 { return ascii[Int(symbol.code / 64)] >> UInt64(symbol.code % 64) & 1 == 1 }
        if symbol == .separator { return hasSeparator }
        return nonASCII == .everything || nonASCII == .only(symbol)
    }
}
