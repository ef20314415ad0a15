/// Where the parts of a URL lie, as ranges of its UTF-8. Any bytes are a URL, so splitting cannot fail.
package struct URLLayout: Sendable {
    // Every request carries a copy, so it keeps only the ends of the parts, in 32 bits each. A URL that is too long for
    // that is refused before any part is read.
    private let schemeEnd: UInt32
    private var hostStart: UInt32 = 0
    private var hostEnd: UInt32 = 0
    private let pathStart: UInt32
    private let segmentsStart: UInt32
    private let pathEnd: UInt32
    private let queryEnd: UInt32
    private let end: UInt32
    private var portNumber: Int32 = -1

    init(bytes url: some IndexedBytes) {
        let count = min(url.count, Int(Int32.max))
        let hash = min(url.find(.hash, from: 0), count)
        let question = min(url.find(.question, from: 0), hash)
        var start = Self.schemeLength(in: url).map { min($0 + 1, question) } ?? 0
        schemeEnd = UInt32(truncatingIfNeeded: start)
        if question - start >= 2, url[start] == .slash, url[start + 1] == .slash {
            var host = start + 2
            start = min(url.find(.slash, from: host), question)
            while case let at = url.find(.at, from: host), at < start { host = at + 1 }
            var digits = start
            while digits > host, url[digits - 1].isDigit { digits -= 1 }
            let hasPort = digits > host && url[digits - 1] == .colon
            hostStart = UInt32(truncatingIfNeeded: host)
            hostEnd = UInt32(truncatingIfNeeded: hasPort ? digits - 1 : start)
            if hasPort, digits < start { portNumber = Int32(Self.port(in: url, digits: digits..<start)) }
        }
        pathStart = UInt32(truncatingIfNeeded: start)
        segmentsStart = UInt32(truncatingIfNeeded: start < question && url[start] == .slash ? start + 1 : start)
        pathEnd = UInt32(truncatingIfNeeded: question)
        queryEnd = UInt32(truncatingIfNeeded: hash)
        end = UInt32(truncatingIfNeeded: count)
    }

    /// Without its colon.
    package var scheme: Range<Int>? { schemeEnd > 0 ? 0..<Int(schemeEnd) - 1 : nil }
    /// All between `//` and the path.
    package var authority: Range<Int>? { pathStart > schemeEnd ? Int(schemeEnd) + 2..<Int(pathStart) : nil }
    package var host: Range<Int> { Int(hostStart)..<Int(hostEnd) }
    /// Nil if it has no digits. A number that no pattern can name is held at 65,536.
    package var port: Int? { portNumber < 0 ? nil : Int(portNumber) }
    /// As typed, so perhaps empty or without a first slash.
    package var path: Range<Int> { Int(pathStart)..<Int(pathEnd) }
    /// The path without its first slash. Splitting this at each slash gives the segments.
    package var segments: Range<Int> { Int(segmentsStart)..<Int(pathEnd) }
    /// Without its `?`.
    package var query: Range<Int>? { pathEnd < queryEnd ? Int(pathEnd) + 1..<Int(queryEnd) : nil }
    /// Without its `#`.
    package var fragment: Range<Int>? { queryEnd < end ? Int(queryEnd) + 1..<Int(end) : nil }

    package var hasSchemeOrAuthority: Bool { pathStart > 0 }
    package var hasUserInfo: Bool { Int(hostStart) > Int(schemeEnd) + 2 }

    static func port(in url: some IndexedBytes, digits: Range<Int>) -> Int {
        digits.reduce(0) { min($0 * 10 + Int(url[$1] - 0x30), 65_536) }
    }

    package static func defaultPort(for scheme: some Collection<UInt8>) -> Int? {
        guard scheme.count == 4 || scheme.count == 5 else { return nil }
        let word = scheme.reduce(UInt64(0)) { $0 << 8 | UInt64($1.lowercased) }
        return word == 0x6874_7470 ? 80 : word == 0x68_7474_7073 ? 443 : nil  // "http", "https"
    }

    /// The length of the scheme that the text starts with, without its colon.
    static func schemeLength(in text: some IndexedBytes) -> Int? {
        guard text.count > 1, text[0].isLetter else { return nil }
        var end = 1
        while end < text.count, text[end].isLowercaseLetter { end += 1 }
        while end < text.count, text[end] != .colon, text[end].isSchemeCharacter { end += 1 }
        return end < text.count && text[end] == .colon ? end : nil
    }
}

/// The pairs of a query, as they are typed.
struct QueryPairs<Text: IndexedBytes>: IteratorProtocol {
    private let query: Text
    private var position: Int = 0

    init(_ query: Text) { self.query = query }

    mutating func next() -> (name: Range<Int>, value: Range<Int>)? {
        while position < query.count, query[position] == .ampersand { position += 1 }
        guard position < query.count else { return nil }
        let start = position
        position = query.find(.ampersand, from: start)
        var equals = start
        while equals < position, query[equals] != .equals { equals += 1 }
        return (start..<equals, min(equals + 1, position)..<position)
    }
}
