/// A piece of a regex in PCRE2's dialect.
package enum RegexToken: Equatable, Sendable {
    /// Something that takes one character: a literal, an escape, a class or the dot. It is a regex of its own.
    case atom(String)
    /// The opening of a group as written, such as `(`, `(?:` or `(?<name>`.
    case open(String)
    case close
    case bar
    /// `suffix` is `?` for lazy and `+` for possessive.
    case quantifier(min: Int, max: Int?, suffix: Unicode.Scalar?)
    /// An anchor, a back reference, a verb, a call or an option setting, as written.
    case other(String)

    /// Splits a regex. Comments and ignored white space are dropped, and `\Q…\E` becomes atoms.
    /// The result means something only for a regex that an engine accepts.
    package static func tokens(of source: String) -> [RegexToken] { RegexLexeme.all(in: source).map(\.token) }
}

/// A token with its place and its surroundings.
package struct RegexLexeme {
    package var token: RegexToken
    /// Counted in scalars.
    package var span: Range<Int>
    package let options: RegexOptions
    /// The number of the capture group that was opened last, by this token or before it.
    let groupNumber: Int

    package static func all(in source: String) -> [RegexLexeme] { RegexLexer(reading: source).lexemes }
}

/// What `(?imnsxJU)` has turned on.
package struct RegexOptions {
    package var isCaseless: Bool = false
    var isMultiline: Bool = false
    var capturesOnlyByName: Bool = false
    var dotTakesLineFeed: Bool = false
    var isExtended: Bool = false
    var isExtendedInClasses: Bool = false
    var allowsRepeatedNames: Bool = false
    var isLazyByDefault: Bool = false

    mutating func apply(_ letters: String) {
        var isOn = true
        var previous: Unicode.Scalar?
        for letter in letters.unicodeScalars {
            switch letter {
            case "^": self = RegexOptions(allowsRepeatedNames: allowsRepeatedNames, isLazyByDefault: isLazyByDefault)
            case "-": isOn = false
            case "i": isCaseless = isOn
            case "m": isMultiline = isOn
            case "n": capturesOnlyByName = isOn
            case "s": dotTakesLineFeed = isOn
            case "x":
                isExtended = isOn
                isExtendedInClasses = isOn && previous == "x"
            case "J": allowsRepeatedNames = isOn
            case "U": isLazyByDefault = isOn
            default: break
            }
            previous = letter
        }
    }
}
