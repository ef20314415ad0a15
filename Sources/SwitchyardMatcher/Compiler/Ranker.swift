/// Sorts variants by their `Precedence`. Real tables have few distinct ones, so only those are sorted, and the whole
/// takes linear time.
struct Ranker {
    private var numbers: KeyTable = KeyTable()
    private var distinct: [Precedence] = []
    /// For each variant, in order of registration, the index of its precedence.
    private var variants: [UInt32] = []

    mutating func add(_ precedence: Precedence) {
        let number = numbers.number(of: precedence.key)
        if number == distinct.count { distinct.append(precedence) }
        variants.append(UInt32(number))
    }

    /// The rank of each variant.
    func ranks() -> [Rank] {
        var next = [UInt32](repeating: 0, count: distinct.count)
        for number in variants { next[Int(number)] += 1 }
        var total: UInt32 = 0
        for number in next.indices.sorted(by: { distinct[$0] < distinct[$1] }) {
            let count = next[number]
            next[number] = total
            total += count
        }
        return variants.map { number in
            defer { next[Int(number)] += 1 }
            return Rank(place: next[Int(number)])
        }
    }
}

/// The place of one variant of a route in the order of precedence. The smaller one wins.
struct Rank: Comparable {
    let place: UInt32

    static var none: Rank { Rank(place: .max) }

    static func < (left: Rank, right: Rank) -> Bool { left.place < right.place }
}
