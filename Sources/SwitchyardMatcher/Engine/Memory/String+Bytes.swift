extension String {
    /// Lends the UTF-8 of the string. Only a string bridged from Objective-C is copied first.
    @inline(__always)
    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        var copy = self
        return copy.withUTF8 { body(Bytes($0)) }
    }

    /// The same without retaining the string, at the price of a second copy of `body`.
    @inline(__always)
    func withLentBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        utf8.withContiguousStorageIfAvailable { body(Bytes($0)) } ?? withBytes(body)
    }

    /// `==` would treat canonically equivalent text as equal.
    package func hasSameBytes(as other: String) -> Bool {
        guard utf8.count == other.utf8.count else { return false }
        // Strings with the same words share their storage, as a URL and the copy in its match do.
        if SmallString.hasKnownLayout, SmallString.words(of: self) == SmallString.words(of: other) { return true }
        return withBytes { mine in other.withBytes { mine.equals($0) } }
    }

    /// Whether a range of the UTF-8, with its ASCII letters in lower case, is this other text in lower case.
    @inline(__always)
    func hasLowercased(_ other: String, in range: Range<Int>) -> Bool {
        guard range.count == other.utf8.count else { return false }
        return withBytes { mine in
            let part = mine.checkedPart(range)
            return other.withBytes { wanted in
                part.equals(wanted) || (0..<part.count).allSatisfy { part[$0].lowercased == wanted[$0] }
            }
        }
    }

    /// A URL from bytes, unless they are too many or not UTF-8.
    @usableFromInline
    static func url(from bytes: UnsafeBufferPointer<UInt8>) -> Result<String, Refusal> {
        guard bytes.count <= Refusal.urlByteLimit else { return .failure(.urlTooLong) }
        return Bytes(bytes).isUTF8CheckingASCIIFirst ? .success(Bytes(bytes).string) : .failure(.invalidUTF8)
    }

    /// The text in a range of the UTF-8.
    package func text(in range: Range<Int>) -> String {
        withBytes { $0.checkedPart(range).string(usingWords: SmallString.hasKnownLayout) }
    }

    /// Whether the UTF-8, or a range of it, has such a byte. Several times as quick as going through `utf8`.
    @inlinable @inline(__always)
    package func hasByte(in range: Range<Int>? = nil, where isWanted: (UInt8) -> Bool) -> Bool {
        func search(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
            bytes[range ?? bytes.indices].contains(where: isWanted)
        }
        return utf8.withContiguousStorageIfAvailable(search) ?? Array(utf8).withUnsafeBufferPointer(search)
    }
}

extension URLLayout {
    package init(_ url: borrowing String) { self = url.withLentBytes { URLLayout(bytes: $0) } }
}

extension URLQuery {
    /// Reads the query that lies in a range of a URL's UTF-8.
    package init(_ url: String, in range: Range<Int>?) {
        self = url.withBytes { URLQuery(raw: $0.checkedPart(range ?? 0..<0)) }
    }

    init(raw: Bytes) {
        self.init(
            pairs: IteratorSequence(QueryPairs(raw)).map {
                RouteParameter(
                    name: PercentCoding.decode(raw.part($0.name), plusIsSpace: true),
                    value: PercentCoding.decode(raw.part($0.value), plusIsSpace: true))
            })
    }
}

extension ParsedURL {
    /// The text with another in place of a range of its UTF-8.
    func replacing(_ range: Range<Int>, with other: String) -> String {
        text.withBytes { url in
            String(unsafeUninitializedCapacity: url.count - range.count + other.utf8.count) { buffer in
                var end = buffer.initialize(fromContentsOf: url.checkedPart(0..<range.lowerBound).buffer)
                end = buffer[end...].initialize(fromContentsOf: other.utf8)
                return buffer[end...].initialize(fromContentsOf: url.checkedPart(range.upperBound..<url.count).buffer)
            }
        }
    }

    /// The first pair of the query with this name, without decoding the others. A bare key has no `=`.
    package func queryPair(named name: String) -> (value: String, isBare: Bool)? {
        guard let range = layout.query else { return nil }
        return text.withLentBytes { url in
            let query = url.checkedPart(range)
            for pair in IteratorSequence(QueryPairs(query)) {
                let key = query.part(pair.name)
                let isEscaped = key.has(.percent) || key.has(.plus)
                guard
                    isEscaped
                        ? PercentCoding.decode(key, plusIsSpace: true).hasSameBytes(as: name)
                        : name.withBytes(key.equals)
                else { continue }
                let value = PercentCoding.decode(query.part(pair.value), plusIsSpace: true)
                return (value, pair.name.upperBound == pair.value.upperBound)
            }
            return nil
        }
    }
}
