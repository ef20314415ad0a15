/// What an atom accepts, before anything is looked up in Unicode's tables.
package struct CharacterClass: Hashable, Sendable {
    package enum Member: Hashable, Sendable {
        /// The only kind of member that `(?i)` widens.
        case range(ClosedRange<UInt32>)
        /// A key of `namedRanges`.
        case named(String, isNegated: Bool)
        /// The name in `\p{…}`, as written.
        case property(String, isNegated: Bool)
    }

    package var members: [Member]
    package var isNegated: Bool = false
    package var isCaseless: Bool = false
    /// Whether it is written with nothing but characters, ranges, `.`, `\d \s \w` and their opposites, `\n \r \t` and
    /// Unicode escapes. Every engine and version agrees about those, so such a class may be judged without an engine.
    var usesOnlyCommonSyntax: Bool = true

    /// The POSIX classes, three of which are also `\d`, `\s` and `\w`, and then `\h` and `\v`.
    package static let namedRanges: [String: [ClosedRange<UInt32>]] = [
        "alnum": [0x30...0x39, 0x41...0x5A, 0x61...0x7A], "alpha": [0x41...0x5A, 0x61...0x7A], "ascii": [0...0x7F],
        "blank": [9...9, 0x20...0x20], "cntrl": [0...0x1F, 0x7F...0x7F], "digit": [0x30...0x39],
        "graph": [0x21...0x7E], "lower": [0x61...0x7A], "print": [0x20...0x7E],
        "punct": [0x21...0x2F, 0x3A...0x40, 0x5B...0x60, 0x7B...0x7E], "space": [9...13, 0x20...0x20],
        "upper": [0x41...0x5A], "word": [0x30...0x39, 0x41...0x5A, 0x5F...0x5F, 0x61...0x7A],
        "xdigit": [0x30...0x39, 0x41...0x46, 0x61...0x66],
        "\\h": [
            9...9, 0x20...0x20, 0xA0...0xA0, 0x1680...0x1680, 0x180E...0x180E, 0x2000...0x200A, 0x202F...0x202F,
            0x205F...0x205F, 0x3000...0x3000,
        ],
        "\\v": [10...13, 0x85...0x85, 0x2028...0x2029],
    ]

    /// A property's name without what does not count in it: case, white space, hyphens and underscores.
    package static func looseName(_ name: String) -> String {
        name.lowercased().filter { !$0.isWhitespace && $0 != "-" && $0 != "_" }
    }
}
