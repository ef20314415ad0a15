import SwitchyardRegex

/// A parsed pattern, such as `/user/<id:\d+>`. One that exists is well formed. Patterns are equal if their text is.
public struct RoutePattern: Hashable, Sendable, CustomStringConvertible {
    /// The pattern as it was written.
    public let text: String
    let parsed: ParsedPattern

    /// Parses a pattern and compiles its regexes. Another router's notation that would be misread here is an error.
    public init(_ text: String) throws(PatternError) { try self.init(text, isFirstVersion: false) }

    /// - Parameter isFirstVersion: Whether to read it as a route file of version 1 did.
    package init(_ text: String, engine: RegexEngine = .platformDefault, isFirstVersion: Bool = false)
        throws(PatternError)
    {
        self.text = text
        var parsed: ParsedPattern = ParsedPattern()
        try PatternParser.parse(text, engine: engine, isFirstVersion: isFirstVersion, into: &parsed)
        self.parsed = parsed
    }

    /// The names of the parameters, in order.
    package var parameterNames: [String] {
        parsed.tokens.filter { $0.kind.isParameter && $0.length > 0 }.map(parsed.string)
    }

    /// Matches a URL against this pattern alone. Nil if it does not match or is refused.
    public func match(_ url: String) -> RouteMatch<Void>? { LinearMatcher([RouteEntry(self, value: ())]).match(url) }

    /// The pattern as it was written.
    public var description: String { text }

    /// Compares the patterns' text, byte by byte.
    public static func == (left: RoutePattern, right: RoutePattern) -> Bool { left.text.hasSameBytes(as: right.text) }

    /// Hashes the pattern's text.
    public func hash(into hasher: inout Hasher) { hasher.combine(text) }
}

/// What is wrong with a pattern, where, and how to mend it.
public struct PatternError: Error, Hashable, Sendable, CustomStringConvertible {
    /// The pattern as it was written.
    public let pattern: String
    /// The place of the fault, counted in Unicode scalars from 1.
    public let column: Int
    /// What is wrong.
    public let reason: String
    /// What to write instead.
    public let cure: String

    /// The pattern, the column, the reason and the cure on one line.
    public var description: String { "bad pattern '\(pattern.shortened)' at column \(column): \(reason); \(cure)" }
}

extension String {
    /// The text as a message quotes it: whole, or its start if it is very long.
    package var shortened: String { utf8.count > 400 ? String(unicodeScalars.prefix(100)) + "…" : self }
}
