/// What a route asks of a URL besides its host and path.
struct Requirement {
    /// Empty for any.
    let scheme: Bytes
    let port: Int?
    let conditions: UnsafeBufferPointer<QueryTest>

    @inline(__always)
    func isMet(by url: DecodedURL, budget: inout WorkBudget) -> Bool {
        if scheme.count > 0 {
            guard scheme.count == url.schemeLength else { return false }
            // This bit lowers a letter, and is set already in all else that a scheme may hold.
            for index in 0..<scheme.count where url.typed[index] | 0x20 != scheme[index] { return false }
        }
        if let port, port != url.effectivePort { return false }
        return conditions.isEmpty || meetsConditions(url.query, budget: &budget)
    }

    @inline(never)
    private func meetsConditions(_ query: Bytes, budget: inout WorkBudget) -> Bool {
        conditions.allSatisfy { $0.value(in: query, budget: &budget) != nil }
    }
}

/// One condition on the query.
struct QueryTest {
    enum Value {
        case any
        case nonEmpty
        case text(Bytes)
        case test(UnsafePointer<ValueTest>)
    }

    let key: Bytes
    let value: Value

    /// The value, as typed, of the first pair that satisfies the condition.
    func value(in query: Bytes, budget: inout WorkBudget) -> Bytes? {
        guard budget.spend(query.count) else { return nil }
        var pairs: QueryPairs<Bytes> = QueryPairs(query)
        while let pair = pairs.next(), budget.spend(24) {
            // Decoding never lengthens text, and shortens it to a third at most.
            guard key.count <= pair.name.count, pair.name.count <= 3 * key.count,
                Self.decoding(query.part(pair.name), { $0.equals(key) }),
                accepts(query.part(pair.value), budget: &budget)
            else { continue }
            return query.part(pair.value)
        }
        return nil
    }

    private func accepts(_ typed: Bytes, budget: inout WorkBudget) -> Bool {
        switch value {
        case .any: true
        case .nonEmpty: typed.count > 0
        case .text(let text): typed.count <= 3 * text.count && Self.decoding(typed) { $0.equals(text) }
        case .test(let test):
            budget.spend(2 * typed.count)
                && Self.decoding(typed) { test.accepts($0, isPadded: false, budget: &budget) }
        }
    }

    @inline(__always)
    private static func decoding(_ typed: Bytes, _ body: (Bytes) -> Bool) -> Bool {
        guard typed.contains(where: { $0 == .percent || $0 == .plus }) else { return body(typed) }
        return Scratch.queryText.with(byteCount: typed.count) { memory in
            let text: UnsafeMutablePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self)
            return body(Bytes(start: text, count: PercentCoding.decode(typed, into: text, plusIsSpace: true)))
        }
    }
}
