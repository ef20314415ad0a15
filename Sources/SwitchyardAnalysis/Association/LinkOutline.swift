import SwitchyardMatcher

/// A variant as nearly as Apple's wildcards can say it. It takes every link of the variant's `linkForms`.
struct LinkOutline {
    /// A regex with no more values than this is written out.
    private static let listLimit: Int = 16

    /// One glob for each combination of the values that were written out.
    private(set) var paths: [String] = [""]
    private(set) var queryItems: [(name: String, value: String)] = []
    /// What the wildcards cannot express.
    private(set) var losses: [String] = []
    /// The number of segments between the outer slashes, if it is fixed and a wildcard must be kept from taking more.
    private(set) var depth: Int?

    init(_ variant: RouteVariant) {
        let segments = variant.innerSegments
        for (index, segment) in zip(segments.indices, segments) {
            append(["/"])
            for (place, piece) in segment.pieces.enumerated() {
                append(piece, of: segment, mayBeLastSlash: place > 0 && index == segments.indices.last)
            }
        }
        // A value that was written out may have left an empty segment at an end, which Apple would not see.
        paths = paths.filter { !$0.hasPrefix("//") && !$0.hasSuffix(variant.outerSlashes.after > 0 ? "/" : "//") }.map {
            $0.isEmpty ? "/" : $0
        }
        if !segments.contains(where: \.spans) {
            depth = paths.contains { $0.contains("*") || $0.contains("?") } ? segments.count : nil
        } else if variant.segments.contains(where: { $0.pieces.contains { $0.asParameter?.kind == .plain } }) {
            losses.append("that a parameter stays within its segment")
        }
        for condition in variant.conditions {
            append(condition, isRepeated: variant.conditions.count { $0.key == condition.key } > 1)
        }
        if variant.ignoresCase, queryItems.contains(where: { $0.value.contains(where: \.isLetter) }) {
            losses.append("that a query tells cases apart where the path does not")
        }
        losses = losses.distinct
    }

    /// The rule that has a bare `*` for every parameter of the path: the most that a wildcard may stand for.
    static func widest(_ variant: RouteVariant) -> LinkRule {
        let tokens: [Glob.Token] = variant.segments.flatMap { segment in
            [.literal("/")]
                + segment.pieces.flatMap { piece in
                    guard case .literal(let text) = piece else { return [Glob.Token.any] }
                    return Glob.tokens(of: globText(of: Word(text: text)).unicodeScalars)
                }
        }
        func glob(_ tokens: [Glob.Token]) -> Glob { Glob(tokens: tokens, isCaseSensitive: !variant.ignoresCase) }
        let items = LinkOutline(variant).queryItems.map {
            LinkRule.QueryItem(name: $0.name, value: glob(Glob.tokens(of: $0.value.unicodeScalars)))
        }
        return LinkRule(path: PathGlob(glob(tokens)), queryItems: items)
    }

    /// Literal text as a glob. The format has no escape for `*` or `$(`, so `?` stands in.
    private static func globText(of word: Word) -> String {
        let text = Array(word.escaped(in: .path))
        return String(
            text.indices.map { index in
                text[index] == "*" || (text[index] == "$" && text.dropFirst(index + 1).first == "(") ? "?" : text[index]
            })
    }

    private static func wildcard(for language: Language) -> String { language.upper.acceptsEmptyWord ? "*" : "?*" }

    private mutating func append(_ endings: [String]) {
        // `**` is written as `*`, since a path that ends in `/**` would not also match its parent.
        paths = paths.flatMap { path in endings.map { $0 == "*" && path.hasSuffix("*") ? path : path + $0 } }
    }

    /// - Parameter mayBeLastSlash: Whether a value that is one slash could end a link, where Apple would not see it.
    private mutating func append(_ piece: PatternPiece, of segment: PatternPart, mayBeLastSlash: Bool) {
        if case .literal(let text) = piece { return append(literals: [Word(text: text)]) }
        guard let source = piece.asParameter?.constraint?.source else {
            return append([piece.crossesSlashes ? "*" : "?*"])
        }
        let language = segment.language(of: piece)
        if language.isExact, let words = language.upper.words(limit: Self.listLimit / max(paths.count, 1)) {
            if segment.ignoresCase, words.contains(where: { $0.text.contains(where: \.isLetter) }) {
                losses.append("that the constraint '\(source)' tells cases apart")
            }
            return append(literals: words)
        }
        let mayVanish = mayBeLastSlash && language.upper.droppingLastSeparator?.acceptsEmptyWord == true
        append([mayVanish ? "*" : Self.wildcard(for: language)])
        // A line feed is all that `.+` and `.*` refuse, and an escaped slash all that `[^/]+` does.
        if ![".+", ".*", "[^/]+", "[^/]*"].contains(source) { losses.append("the constraint '\(source)'") }
    }

    private mutating func append(literals: [Word]) {
        let texts = literals.map(Self.globText)
        if texts.contains(where: { $0.contains("?") }) { losses.append("a literal '*' or '$('") }
        append(texts)
    }

    private mutating func append(_ condition: RouteVariant.Condition, isRepeated: Bool) {
        // Text that links escape in several ways, such as a space, is left to a wildcard.
        func plainText(_ word: Word) -> String? { PercentCoding.encode(word.text) == word.text ? word.text : nil }
        let key = condition.key.text
        // Apple demands that every value of a key matches, and reads an absent key as an empty value.
        guard !isRepeated, plainText(condition.key) != nil, let value = condition.value else {
            return losses.append("the condition on the query key '\(key)'")
        }
        let literal = value.literal.flatMap(plainText)
        let glob = literal ?? Self.wildcard(for: value.language)
        if glob != "*" { queryItems.append((key, glob)) }
        if literal == "" || (literal == nil && !value.isPlainParameter) {
            losses.append("the condition on the query key '\(key)'")
        }
    }
}
