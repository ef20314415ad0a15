/// The parts of a regex whose meaning differs between versions of PCRE2. They are errors.
///
/// - 10.42 forgets that `\W` and its like bring the characters above U+00FF into a class, if a POSIX class follows them,
///   or if the class is negated and has a property.
/// - 10.43 reads `{,3}` and `{1, 3}` as quantifiers, where 10.42 reads text.
/// - 10.43 adds marks and connectors to `\p{Xwd}`, and under `(*UCP)` to `\w`, `\b` and `[:word:]`.
/// - 10.43 adds full-width digits to `[:xdigit:]` under `(*UCP)`.
/// - 10.45 rejects `\x` without digits, which was NUL, and the hyphen of `[\d\E-a]` or `(?xx)[\d -a]`, which was text.
/// - 10.45 lets `(?i)` widen `\p{Lu}`, `\p{Ll}` and `\p{Lt}`, and under `(*UCP)` `[:upper:]` and `[:lower:]`.
///
/// A route file of version 1 may still hold them. There each means what it does in 10.42, apart from the bug in the
/// first item, and `independentText` spells that meaning in a way that every version reads alike.
package struct VersionDependence {
    // Each starts and ends with a property, so that a hyphen beside it cannot make a range.
    private static let word: String = #"\p{L}_\p{N}"#
    private static let notWord: String =
        #"\p{C}\x{203f}\x{2040}\x{2054}\x{fe33}\x{fe34}\x{fe4d}-\x{fe4f}\x{ff3f}\p{M}\p{S}\p{Z}"#
        + #"\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}"#

    /// The first such part, with its cure.
    package private(set) var error: RegexError?
    private let source: [Unicode.Scalar]
    /// Spans count the source's scalars, and do not overlap.
    private var spellings: [(span: Range<Int>, text: String)] = []
    private var usesUCP: Bool = false

    package init(of regex: String) {
        source = Array(regex.unicodeScalars)
        guard source.contains("{") || source.contains("\\") || source.contains("[") else { return }
        for lexeme in RegexLexeme.all(in: regex) {
            switch lexeme.token {
            case .other("(*UCP)"): usesUCP = true
            case .atom("{"): checkBraces(at: lexeme.span.lowerBound)
            case .other, .atom("[[:<:]]"), .atom("[[:>:]]"): checkBoundary(at: lexeme.span)
            // A quoted character is written otherwise than its token, and means the same to every version.
            case .atom(let atom) where lexeme.span.count > 1 && atom == text(at: lexeme.span):
                if let reader = try? AtomReader(atom, options: lexeme.options) { check(reader, at: lexeme) }
            default: break
            }
        }
    }

    /// The regex with every such part spelled anew.
    package var independentText: String {
        var result = source
        let ordered = spellings.sorted { ($0.span.lowerBound, $0.span.count) < ($1.span.lowerBound, $1.span.count) }
        for (span, text) in ordered.reversed() { result.replaceSubrange(span, with: text.unicodeScalars) }
        return String(String.UnicodeScalarView(result))
    }

    private func text(at span: Range<Int>) -> String { String(String.UnicodeScalarView(source[span])) }

    private mutating func refuse(_ span: Range<Int>, spelling: String, cure: String) {
        spellings.append((span, spelling))
        guard error == nil else { return }
        let message = "versions of PCRE2 disagree about '\(text(at: span))' here"
        error = RegexError(message, cure: cure, atScalar: span.lowerBound, of: text(at: source.indices))
    }

    private mutating func checkBraces(at start: Int) {
        let inside = source[(start + 1)...].prefix { "0123456789, \t".unicodeScalars.contains($0) }
        guard source[inside.endIndex...].first == "}" else { return }
        let bounds = inside.split(separator: ",", omittingEmptySubsequences: false).map { bound in
            bound.split { $0 == " " || $0 == "\t" }.map { text(at: $0.indices) }
        }
        guard bounds.count <= 2, bounds.allSatisfy({ $0.count <= 1 }), !bounds.joined().isEmpty else { return }
        let quantifier = (bounds[0].first ?? "0") + (bounds.count == 2 ? "," + bounds[1].joined() : "")
        refuse(
            start..<inside.endIndex + 1, spelling: "\\{\(text(at: inside.indices))\\}",
            cure: "write {\(quantifier)} to repeat, or \\{ and \\} for the characters")
    }

    private mutating func checkBoundary(at span: Range<Int>) {
        guard usesUCP else { return }
        let word = "[\(Self.word)]"
        let boundary = "(?:(?<!\(word))(?=\(word))|(?<=\(word))(?!\(word)))"
        let known = [
            #"\b"#: boundary, #"\B"#: "(?!\(boundary))", "[[:<:]]": boundary + "(?=\(word))",
            "[[:>:]]": boundary + "(?<=\(word))",
        ]
        guard let spelling = known[text(at: span)] else { return }
        refuse(span, spelling: spelling, cure: "remove (*UCP), or write a look-around such as (?!\(word))")
    }

    private mutating func check(_ atom: AtomReader, at lexeme: RegexLexeme) {
        let start = lexeme.span.lowerBound
        let isMixture = !usesUCP && Self.isMixture(atom)
        let hasCaseOff = lexeme.options.isCaseless && (isMixture || atom.written.contains { isCased($0.member) })
        // With `(?i)` off, the atom must list the other cases of its characters.
        var otherCases = hasCaseOff ? Self.otherCases(in: atom.result) : ""
        for (index, (member, inner)) in atom.written.enumerated() {
            let span = start + inner.lowerBound..<start + inner.upperBound
            if hasCaseOff, isCased(member) {
                let cure = #"write \p{L&} for any case, or put it inside (?-i:…)"#
                refuse(span, spelling: otherCases + text(at: span), cure: cure)
                otherCases = ""
            } else if isMixture, case .named(let name, true) = member, !name.hasPrefix("\\") {
                let ranges = Self.complement(of: hasCaseOff && Self.namesCase(name) ? "alpha" : name)
                refuse(
                    span, spelling: otherCases + ranges,
                    cure: "move it out of the class, into an alternative or a look-ahead")
                otherCases = ""
            } else if text(at: span) == #"\x"# {
                refuse(span, spelling: #"\x00"#, cure: #"add the character's code, as in \x41"#)
            } else if index > 0, text(at: span) == "-", isLooseHyphen(span, after: atom.written[index - 1], start) {
                refuse(span, spelling: #"\-"#, cure: #"write \- for a hyphen"#)
            } else if hasCaseOff, !usesUCP, case .named(let name, let isNegated) = member, Self.namesCase(name) {
                spellings.append((span, isNegated ? "[:^alpha:]" : "[:alpha:]"))
            } else if let members = listedMembers(of: member) {
                let cure = "list the characters in a class, as in [\(Self.word)] or [0-9a-fA-F]"
                refuse(span, spelling: source[start] == "[" ? members : "[\(members)]", cure: cure)
            }
        }
        if hasCaseOff {
            spellings += [(start..<start, "(?-i:"), (lexeme.span.upperBound..<lexeme.span.upperBound, ")")]
        }
    }

    /// Whether only filler, and no `\Q`, parts the hyphen from a member that cannot start a range.
    private func isLooseHyphen(
        _ span: Range<Int>, after previous: (member: CharacterClass.Member, span: Range<Int>), _ atomStart: Int
    ) -> Bool {
        if case .range = previous.member { return false }
        return atomStart + previous.span.upperBound < span.lowerBound && source[span.lowerBound - 1] != "Q"
    }

    private static func isMixture(_ atom: AtomReader) -> Bool {
        var hasComplement = false
        var endsInPOSIXClass = false
        var hasProperty = false
        for (member, span) in atom.written {
            switch member {
            case .named(let name, true) where !name.hasPrefix("\\"):
                hasComplement = true
                endsInPOSIXClass = false
            case .named where span.count > 2: endsInPOSIXClass = true
            case .property: hasProperty = true
            default: break
            }
        }
        return hasComplement && (endsInPOSIXClass || hasProperty && atom.result.isNegated)
    }

    /// The characters outside a named class, as ranges.
    private static func complement(of name: String) -> String {
        let ranges = CharacterClass.namedRanges[name] ?? []
        let gaps = zip([0] + ranges.map { $0.upperBound + 1 }, ranges.map(\.lowerBound) + [0x110000])
        return gaps.filter { $0 < $1 }.map { escape($0) + "-" + escape($1 - 1) }.joined()
    }

    private static func escape(_ code: UInt32) -> String { #"\x{\#(String(code, radix: 16))}"# }

    private static func namesCase(_ name: String) -> Bool { name == "upper" || name == "lower" }

    private func isCased(_ member: CharacterClass.Member) -> Bool {
        switch member {
        case .property(let name, _): ["lu", "ll", "lt"].contains(CharacterClass.looseName(name))
        case .named(let name, _): usesUCP && Self.namesCase(name)
        case .range: false
        }
    }

    private static func otherCases(in characters: CharacterClass) -> String {
        var text = ""
        for case .range(let range) in characters.members {
            text += CaseFolding.additions(to: range).map(escape).joined()
        }
        return text
    }

    private func listedMembers(of member: CharacterClass.Member) -> String? {
        switch member {
        case .property(let name, let isNegated) where CharacterClass.looseName(name) == "xwd":
            isNegated ? Self.notWord : Self.word
        case .named("word", let isNegated) where usesUCP: isNegated ? Self.notWord : Self.word
        case .named("xdigit", let isNegated) where usesUCP: isNegated ? #"\P{AHex}"# : #"\p{AHex}"#
        default: nil
        }
    }
}
