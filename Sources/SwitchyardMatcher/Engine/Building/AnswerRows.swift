/// Builds the rows that give the best route at a node for each method and scheme.
///
/// A row has a block for each of the table's commonest schemes, after one for all other URLs, and a block has a column
/// for each method.
struct AnswerRows {
    /// The column for each method number up to `MethodID.firstUncommon`, which stands for all from there on.
    private let columns: [UInt8]
    private(set) var answers: [AnswerCell] = []
    /// The method of each column. Nil for the column of the uncommon methods, which only a search tells apart.
    private let methods: [MethodID?]
    private let schemes: [[UInt8]]
    /// For each requirement and block, whether the requirement is met. Nil if the block's scheme alone does not decide.
    private let verdicts: [[Bool?]]

    /// The row of a node where nothing can match. In a lenient table it asks for a search, as `undecidedRow` always does.
    static var missRow: UInt32 { 0 }
    var undecidedRow: UInt32 { UInt32(methods.count * (schemes.count + 1)) }

    /// A row with more blocks would be longer than a cache line.
    private static var mostCells: Int { 16 }

    init(endings: [TreeCompiler.Ending], requirements: [Requirement], isLenient: Bool) {
        var isUsed: [Bool] = Array(repeating: false, count: MethodID.firstUncommon + 1)
        var uses: [Int] = Array(repeating: 0, count: requirements.count)
        for ending in endings {
            isUsed[min(Int(ending.method.number), MethodID.firstUncommon)] = true
            uses[Int(ending.requirement)] += 1
        }
        (methods, columns) = Self.methodColumns(isUsed: isUsed)
        let schemes: [[UInt8]] = Self.commonest(
            of: requirements, uses: uses, limit: max(min(Self.mostCells / methods.count - 1, 7), 0))
        self.schemes = schemes
        verdicts = requirements.map { requirement in
            let asksNoMore: Bool = requirement.port == nil && requirement.conditions.isEmpty
            return ([nil] + schemes).map { scheme in
                guard requirement.scheme.count > 0 else { return asksNoMore ? true : nil }
                guard let scheme else { return nil }
                return requirement.scheme.elementsEqual(scheme) ? (asksNoMore ? true : nil) : false
            }
        }
        answers.makeRoom(for: (endings.count + 2) * Int(undecidedRow))
        answers += repeatElement(isLenient ? .undecided : .notFound, count: Int(undecidedRow))
        answers += repeatElement(.undecided, count: Int(undecidedRow))
    }

    /// The column for each method's number.
    func columns(uncommonCount: Int) -> [UInt8] {
        columns + repeatElement(columns[MethodID.firstUncommon], count: uncommonCount)
    }

    /// Each scheme and its colon, with the offset of its block. `http` and `https` are always listed, so that a
    /// lookup need not check their spelling.
    var schemeBlocks: TextIndex.Builder {
        var index = TextIndex.Builder()
        for scheme in schemes + [Array("http".utf8), Array("https".utf8)].filter({ !schemes.contains($0) }) {
            let block = schemes.firstIndex(of: scheme).map { $0 + 1 } ?? 0
            index.add(scheme + [.colon], number: UInt32(block * methods.count))
        }
        return index
    }

    /// Adds the row for a node's leaves, which are sorted. Ranks from `bestLater` on may yet be beaten elsewhere.
    mutating func addRow(
        for leaves: UnsafeMutableBufferPointer<Leaf>, bestLater: Rank,
        plans: UnsafeMutablePointer<CapturePlan.Reference>
    ) -> UInt32 {
        let row: UInt32 = UInt32(answers.count)
        for block in 0...schemes.count {
            func verdict(_ leaf: Leaf) -> Bool? {
                leaf.requirement == 0 ? true : verdicts[Int(leaf.requirement)][block]
            }
            let isMiss: Bool = bestLater == .none && leaves.allSatisfy { verdict($0) == false }
            for method in methods {
                guard let method, let leaf = leaves.first(where: { $0.method.accepts(method) && verdict($0) != false }),
                    verdict(leaf) == true
                else {
                    answers.append(isMiss ? answers[Int(Self.missRow)] : .undecided)
                    continue
                }
                answers.append(
                    AnswerCell(leaf.rank, plan: plans[Int(leaf.rank.place)], isWinner: leaf.rank < bestLater))
            }
        }
        return row
    }

    private static func methodColumns(isUsed: [Bool]) -> (methods: [MethodID?], columns: [UInt8]) {
        var columns: [UInt8] = Array(repeating: 0, count: isUsed.count)
        guard isUsed.dropFirst().contains(true) else { return ([.any], columns) }
        // Methods that no route names share the second column.
        var methods: [MethodID?] = [.any, MethodID(number: UInt32(RequestMethod.otherCode))]
        for number in 1..<isUsed.count {
            columns[number] = isUsed[number] ? UInt8(methods.count) : 1
            if isUsed[number] {
                methods.append(number < MethodID.firstUncommon ? MethodID(number: UInt32(number)) : nil)
            }
        }
        return (methods, columns)
    }

    private static func commonest(of requirements: [Requirement], uses: [Int], limit: Int) -> [[UInt8]] {
        var counts: [[UInt8]: Int] = [:]
        for (requirement, count) in zip(requirements, uses)
        where (1..<SmallString.capacity).contains(requirement.scheme.count) {
            counts[Array(requirement.scheme), default: 0] += count
        }
        return counts.sorted { $0.value != $1.value ? $0.value > $1.value : $0.key.lexicographicallyPrecedes($1.key) }
            .prefix(limit).map(\.key)
    }
}
