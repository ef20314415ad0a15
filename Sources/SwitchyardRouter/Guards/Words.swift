/// The runs of letters and digits in some ASCII texts, whatever their case.
///
/// A guard's literal segment can equal a segment of a request only if the request has all its words. That rules most
/// guards out at a small part of the cost of comparing them.
struct Words {
    /// Beyond this, looking words up could take longer than the comparison, which has a budget.
    private static let limit: Int = 256

    /// Two words with one hash pass for the same, which only leads to a needless comparison.
    private var hashes: [UInt64] = []

    /// Nil if the texts have too many words, or could be read as having others: through escapes, or Unicode's forms.
    init?(in texts: some Sequence<String>) {
        hashes.reserveCapacity(16)
        for text in texts {
            var hash: UInt64 = 0
            let isUnclear = text.hasByte { byte in
                if byte.isLetter || byte.isDigit {
                    hash = (hash &* 1_000_003) ^ UInt64(byte | 0x20)
                } else if hash != 0 {
                    hashes.append(hash)
                    hash = 0
                }
                return byte >= 0x80 || byte == UInt8(ascii: "%") || hashes.count > Self.limit
            }
            if isUnclear { return nil }
            if hash != 0 { hashes.append(hash) }
        }
    }

    private init(hashes: [UInt64]) {
        self.hashes = hashes
    }

    func contains(_ other: Words) -> Bool { other.hashes.allSatisfy(hashes.contains) }

    /// The words of a guard's literal segments that only a request's values can bring. Nil if that cannot be told.
    static func needed(by pattern: PatternStructure, at route: [PatternStructure]) -> Words? {
        let parts = route.flatMap(\.parts)
        // In `v{id}`, a literal and a value make one word. A port is read as a number, and so changes its text.
        guard parts.allSatisfy({ $0.count <= 1 }), let given = Words(in: parts.compactMap(\.literal)),
            let own = Words(in: pattern.segments.compactMap(\.literal).filter { !$0.contains(":") })
        else { return nil }
        return Words(hashes: own.hashes.filter { !given.hashes.contains($0) })
    }
}
