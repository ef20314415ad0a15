import SwitchyardMatcher
import SwitchyardRegex

/// Remarks on patterns that are valid, but probably not what was meant or not the same under every regex engine.
struct StyleCheck {
    /// Whether the table writes parameters as `:name`, so that a literal `:name` in it looks like a mistake.
    private let usesColonParameters: Bool
    private var regexRemarks: [PatternParameter: (style: [String], portability: [String])] = [:]

    init(patterns: [RoutePattern]) {
        usesColonParameters = patterns.contains { pattern in
            pattern.parameterNames.contains { name in
                pattern.text.holds(":" + name)
                    && !["{\(name)", "<\(name)", ":\(name)>", "*\(name)"].contains(where: pattern.text.holds)
            }
        }
    }

    mutating func remarks(on pattern: RoutePattern) -> [(kind: RouteFindingKind, message: String)] {
        let structure = pattern.structure
        var remarks: [String] = []
        for case .literal(let text) in structure.segments.joined() {
            if usesColonParameters, let name = Self.colonName(in: text, of: pattern) {
                remarks.append(
                    "':\(name)' follows a letter or digit, so it is literal text; write '{\(name)}' for a parameter, "
                        + "or '\\:\(name)' to keep the text")
            }
            if text.holds(" "), pattern.text.holds(text) {
                remarks.append("the space in '\(text)' is part of the path; remove it, or write '%20' to keep it")
            }
        }
        var portability: [String] = []
        for regex in structure.distinctRegexes {
            let source = regex.constraint?.source ?? ""
            let known =
                regexRemarks[regex]
                ?? (Self.remarks(on: regex), RegexTree.portabilityFaults(of: source).map { "in '\(source)', \($0)" })
            regexRemarks[regex] = known
            remarks += known.style
            portability += known.portability
        }
        return remarks.map { (.style, $0) } + portability.map { (.portability, $0) }
    }

    /// The name in text like `v:version`, if the pattern has it without an escape.
    private static func colonName(in text: String, of pattern: RoutePattern) -> String? {
        func isNameCharacter(_ character: Character) -> Bool {
            character.isASCII && (character.isLetter || character.isNumber || character == "_")
        }
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        for (before, after) in zip(parts, parts.dropFirst()) {
            let name = after.prefix(while: isNameCharacter)
            guard let last = before.last, name.first?.isNumber == false else { continue }
            if pattern.text.holds("\(last):\(name)") { return String(name) }
        }
        return nil
    }

    private static func remarks(on regex: PatternParameter) -> [String] {
        guard let source = regex.constraint?.source, let syntax = regex.constraint?.syntax else { return [] }
        var remarks: [String] = []
        if regex.kind == .spanning, let set = accidentalSlash(in: syntax, isRepeated: false) {
            if isDot(set) {
                remarks.append(
                    "a '.' in '\(source)' accepts any character, so the parameter spans segments; "
                        + "write '\\.' for a dot, or '[^/]' for a character of one segment")
            } else if !source.holds("/") {
                remarks.append(
                    "a class in '\(source)' accepts '/', so the parameter spans segments; "
                        + "exclude '/' from it, or name '/' in the regex if that is meant")
            }
        }
        if let word = ambiguousRepeat(in: syntax) {
            remarks.append(
                "'\(source)' can backtrack badly, and a URL may then be refused: a repeat in it matches '\(word.text)' "
                    + "in more than one way; rewrite it, or make it possessive")
        }
        return remarks
    }

    private static func isDot(_ set: ScalarSet) -> Bool {
        (0..<128).allSatisfy { $0 == 0x0A || set.contains($0) }
    }

    /// A class that accepts a slash, other than the slash itself and the dot of `.+` or `.*`.
    private static func accidentalSlash(in syntax: RegexSyntax, isRepeated: Bool) -> ScalarSet? {
        var isRepeated = isRepeated
        switch syntax {
        case .set(let set):
            return set.contains(UInt8(ascii: "/")) && !(isRepeated && isDot(set)) ? set : nil
        case .repeated(_, _, let max, _): isRepeated = max == nil || isRepeated
        case .sequence(let parts): isRepeated = isRepeated && parts.count == 1
        case .alternation: break
        }
        let sets = syntax.children.compactMap { accidentalSlash(in: $0, isRepeated: isRepeated) }
        return sets.first(where: isDot) ?? sets.first
    }

    /// A word that the body of an endless repeat matches in two ways, which makes failure take exponential time.
    private static func ambiguousRepeat(in syntax: RegexSyntax) -> Word? {
        if case .repeated(let part, _, nil, false) = syntax, !part.hasPossessive {
            var body = Expression(greedy: part)
            while case .sequence(let parts) = body, parts.count == 1 { body = parts[0] }
            if case .repeated(let inner, 0, 1?, _) = body { body = inner }
            var pairs: [[Expression]] = [[body, .repeated(body, min: 2, max: nil), .run(of: .anyScalar, min: 2)]]
            if case .alternation(let branches) = body {
                pairs += branches.indices.dropFirst().map {
                    [branches[$0], .alternation(Array(branches[..<$0])), .run(of: .anyScalar, min: 1)]
                }
            }
            if let word = pairs.lazy.compactMap({ WordSearch.shortest(in: $0).example }).first { return word }
        }
        if case .repeated(_, _, _, true) = syntax { return nil }
        return syntax.children.lazy.compactMap(ambiguousRepeat).first
    }
}

extension PatternStructure {
    /// The parameters of the host, the path and the query that have a regex, without their names and each once.
    var distinctRegexes: [PatternParameter] {
        changing { $0.name = nil }.parameters.filter { $0.constraint != nil }.distinct
    }
}

extension String {
    /// Whether the bytes of `part` occur in the text. With `firstRange(of:)`, all of `check` takes twice as long.
    fileprivate func holds(_ part: String) -> Bool {
        let wanted = Array(part.utf8)
        let bytes = Array(utf8)
        return bytes.indices.contains { bytes[$0] == wanted.first && bytes[$0...].starts(with: wanted) }
    }
}
