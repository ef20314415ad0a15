import SwitchyardRegex

/// Any set of scalars, as ranges that are in order and do not touch.
struct ScalarRanges {
    private(set) var ranges: [ClosedRange<UInt32>] = []

    init(_ unsorted: [ClosedRange<UInt32>]) {
        for range in unsorted.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = ranges.last, range.lowerBound <= last.upperBound + 1 {
                ranges[ranges.count - 1] = last.lowerBound...max(last.upperBound, range.upperBound)
            } else {
                ranges.append(range)
            }
        }
    }

    /// Every property in the class must be known.
    init(_ characters: CharacterClass) {
        let ranges = characters.members.flatMap { member in
            switch member {
            case .range(let range):
                return [range] + (characters.isCaseless ? CaseFolding.additions(to: range).map { $0...$0 } : [])
            case .named(let name, let isNegated):
                let key = characters.isCaseless && (name == "lower" || name == "upper") ? "alpha" : name
                return ScalarRanges(CharacterClass.namedRanges[key] ?? []).inverted(if: isNegated).ranges
            case .property(let name, let isNegated):
                return UnicodeProperty.scalars(named: name)?.inverted(if: isNegated).ranges ?? []
            }
        }
        self = ScalarRanges(ranges).inverted(if: characters.isNegated)
    }

    private func inverted(if isNegated: Bool) -> ScalarRanges {
        guard isNegated else { return self }
        let starts = [0] + ranges.map { $0.upperBound + 1 }
        let ends = ranges.map(\.lowerBound) + [0x110000]
        var result = self
        result.ranges = zip(starts, ends).compactMap { $0 < $1 ? $0...$1 - 1 : nil }
        return result
    }
}

/// A set of scalars as plain data, for a running match. Whoever makes one must deallocate it.
struct ScalarTable {
    let ascii: UnsafeMutablePointer<Bool>
    /// In order, the scalars at which membership changes.
    private let edges: UnsafeMutableBufferPointer<UInt32>

    init(_ set: ScalarRanges) {
        edges = .allocate(capacity: 2 * set.ranges.count)
        _ = edges.initialize(from: set.ranges.flatMap { [$0.lowerBound, $0.upperBound + 1] })
        ascii = .allocate(capacity: 128)
        ascii.initialize(repeating: false, count: 128)
        for range in set.ranges.prefix(while: { $0.lowerBound < 128 }) {
            (ascii + Int(range.lowerBound)).update(repeating: true, count: range.clamped(to: 0...127).count)
        }
    }

    func contains(_ scalar: UInt32) -> Bool {
        var low = 0
        var high = edges.count
        while low < high {
            let middle = (low + high) / 2
            if edges[middle] <= scalar { low = middle + 1 } else { high = middle }
        }
        return low & 1 == 1
    }

    func deallocate() {
        ascii.deallocate()
        edges.deallocate()
    }
}
