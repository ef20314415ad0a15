import SwitchyardRegex

/// One run of a program over valid UTF-8. It pays for every instruction and for every byte that it reads, so no regex
/// can work for longer than its steps allow.
///
/// Positions are byte offsets in `0...count` that never fall inside a scalar.
struct Backtracker {
    /// The engine's `RegexHandle.scanCost`. All work is counted here, so it only sets how much work one step allows.
    static let scanCost: Int = 2

    /// The most choices and changes that a run may hold. They take up to 32 MiB.
    private static var memoryLimit: Int { 2_000_000 }

    /// In the unit of the lookup's budget, which is about a nanosecond at worst.
    private enum Cost {
        static var step: Int { 32 }
        static var instruction: Int { 16 }
        static var byte: Int { 2 }
        static var wideScalar: Int { 24 }
        static var foldedScalar: Int { 80 }
        static var clusterByte: Int { 40 }
    }

    /// A way that is still to be tried. Fields are narrow to save memory.
    private struct Choice {
        var next: Int32
        var position: Int32
        /// For a greedy run, the position where it has given back all that it may. For a lazy one, how many more
        /// characters it may take. For a fork, -1.
        var bound: Int32
        var changeCount: Int32
    }

    /// What backtracking must put back in a register.
    private struct Change {
        let register: Int32
        let oldValue: Int32
    }

    private let code: UnsafeMutablePointer<Instruction>
    private let subject: UnsafePointer<UInt8>
    private let count: Int
    private let registers: UnsafeMutablePointer<Int32>
    private var choices: [Choice] = []
    private var changes: [Change] = []
    private var next: Int = 0
    private var position: Int = 0
    private var work: Int

    static func run(_ program: RegexProgram, on subject: UnsafePointer<UInt8>, count: Int, stepLimit: Int)
        -> RegexOutcome
    {
        let granted = Int64(Int32(clamping: stepLimit)) * (Int64(Cost.step) + Int64(count) * Int64(scanCost) / 4)
        let work = Int(clamping: granted) - program.registerCount
        guard work >= 0 else { return .outOfSteps }
        return withUnsafeTemporaryAllocation(of: Int32.self, capacity: program.registerCount + 1) { registers in
            guard count < Int32.max, let first = registers.baseAddress else { return .failed }
            registers.initialize(repeating: -1)
            var backtracker = Backtracker(
                code: program.instructions, subject: subject, count: count, registers: first, work: work)
            return withExtendedLifetime(program) { backtracker.run() }
        }
    }

    private init(
        code: UnsafeMutablePointer<Instruction>, subject: UnsafePointer<UInt8>, count: Int,
        registers: UnsafeMutablePointer<Int32>, work: Int
    ) {
        self.code = code
        self.subject = subject
        self.count = count
        self.registers = registers
        self.work = work
    }

    private mutating func run() -> RegexOutcome {
        var holds = true
        while true {
            work -= Cost.instruction
            if work < 0 { return .outOfSteps }
            if choices.count + changes.count > Self.memoryLimit { return .failed }
            if !holds {
                if choices.count == 0 { return .rejected }
                holds = resume()
                continue
            }
            let instruction = code[next]
            next += 1
            switch instruction {
            case .run(let table, let min, let max, let greediness): holds = take(table, min: min, max: max, greediness)
            case .cluster: holds = takeCluster()
            case .anchor(let anchor): holds = isAt(anchor)
            case .back(let distance): holds = goBack(distance)
            case .fork(let target): if isNextRuledOut { next = target } else { leaveChoice(at: target, bound: -1) }
            case .jump(let target): next = target
            case .again(let target):
                leaveChoice(at: next, bound: -1)
                next = target
            case .save(let register): set(register, to: Int32(position))
            case .leaveIfAt(let register, let target): if registers[register] == Int32(position) { next = target }
            case .mark(let register):
                // Nothing backtracks into what has been cut, so these two never need their old values.
                registers[register] = Int32(choices.count)
                registers[register + 1] = Int32(position)
            case .cut(let register, let rewinds):
                choices.removeLast(choices.count - Int(registers[register]))
                if rewinds { position = Int(registers[register + 1]) }
            case .atMark(let register): holds = registers[register + 1] == Int32(position)
            case .capture(let register):
                set(register + 1, to: registers[register])
                set(register + 2, to: Int32(position))
            case .isCaptured(let register): holds = registers[register + 2] >= 0
            case .reference(let register, let isCaseless):
                holds = takeAgain(Int(registers[register + 1]), Int(registers[register + 2]), isCaseless: isCaseless)
            case .finish: return .accepted
            }
        }
    }

    /// Whether one look at an ASCII character shows that the next instruction would fail.
    private var isNextRuledOut: Bool {
        guard position < count, subject[position] < 128, case .run(let table, let min, _, _) = code[next] else {
            return false
        }
        return min > 0 && !table.ascii[Int(subject[position])]
    }

    private mutating func set(_ register: Int, to value: Int32) {
        if choices.count > 0 { changes.append(Change(register: Int32(register), oldValue: registers[register])) }
        registers[register] = value
    }

    private mutating func leaveChoice(at target: Int, bound: Int) {
        choices.append(
            Choice(
                next: Int32(target), position: Int32(position), bound: Int32(bound), changeCount: Int32(changes.count))
        )
    }

    /// Takes up the latest choice. Returns false if it leads nowhere.
    private mutating func resume() -> Bool {
        let choice = choices.removeLast()
        while changes.count > Int(choice.changeCount) {
            let change = changes.removeLast()
            registers[Int(change.register)] = change.oldValue
        }
        next = Int(choice.next)
        position = Int(choice.position)
        let bound = Int(choice.bound)
        guard bound >= 0, case .run(let table, _, _, let greediness) = code[next - 1] else { return true }
        if greediness == .lazy {
            guard scan(table, atMost: 1) == 1 else { return false }
            if bound > 1 { leaveChoice(at: next, bound: bound - 1) }
        } else {
            giveBack(downTo: bound)
            if position > bound { leaveChoice(at: next, bound: bound) }
        }
        return true
    }

    /// Gives back one character, and then the ASCII ones that the next instruction could not start with.
    private mutating func giveBack(downTo bound: Int) {
        repeat { position -= 1 } while subject[position] & 0xC0 == 0x80
        guard case .run(let following, let min, _, _) = code[next], min > 0 else { return }
        let start = position
        while position > bound, subject[position] < 128, !following.ascii[Int(subject[position])] {
            repeat { position -= 1 } while subject[position] & 0xC0 == 0x80
        }
        work -= (start - position) * Cost.byte
    }

    private mutating func take(_ table: ScalarTable, min: Int, max: Int, _ greediness: Instruction.Greediness) -> Bool {
        guard scan(table, atMost: min) == min else { return false }
        guard max > min else { return true }
        let least = position
        switch greediness {
        case .lazy: leaveChoice(at: next, bound: max - min)
        case .greedy: if scan(table, atMost: max - min) > 0 { leaveChoice(at: next, bound: least) }
        case .possessive: _ = scan(table, atMost: max - min)
        }
        return true
    }

    /// Passes characters of the set, and returns how many.
    private mutating func scan(_ table: ScalarTable, atMost limit: Int) -> Int {
        var taken = 0
        var index = position
        while taken < limit, index < count {
            let byte = subject[index]
            if byte < 128 {
                guard table.ascii[Int(byte)] else { break }
                index += 1
            } else {
                var end = index
                work -= Cost.wideScalar
                guard table.contains(readScalar(at: &end)) else { break }
                index = end
            }
            taken += 1
        }
        work -= (index - position) * Cost.byte
        position = index
        return taken
    }

    private func readScalar(at index: inout Int) -> UInt32 {
        let first = subject[index]
        let end = index + (first < 0x80 ? 1 : (~first).leadingZeroBitCount)
        var value = UInt32(first < 0x80 ? first : first & (0x7F >> UInt8(end - index)))
        index += 1
        while index < end {
            value = value << 6 | UInt32(subject[index] & 0x3F)
            index += 1
        }
        return value
    }

    private mutating func goBack(_ distance: Int) -> Bool {
        guard distance <= position else { return false }
        work -= distance * 4 * Cost.byte
        for _ in 0..<distance {
            guard position > 0 else { return false }
            repeat { position -= 1 } while subject[position] & 0xC0 == 0x80
        }
        return true
    }

    /// Passes another copy of the text from `start` to `end`.
    private mutating func takeAgain(_ start: Int, _ end: Int, isCaseless: Bool) -> Bool {
        var index = start
        defer { work -= (index - start) * 2 * Cost.byte }
        while index < end {
            guard position < count else { return false }
            let wanted = readScalar(at: &index)
            let found = readScalar(at: &position)
            if wanted == found { continue }
            guard isCaseless else { return false }
            if wanted | found < 128 {
                guard wanted ^ found == 32, (0x61...0x7A).contains(wanted | 32) else { return false }
            } else {
                work -= Cost.foldedScalar
                guard CaseFolding.cases[wanted]?.contains(found) == true else { return false }
            }
        }
        return true
    }

    /// Decodes ever more of the subject, until the first character ends inside what was decoded.
    private mutating func takeCluster() -> Bool {
        var size = 2
        while position < count {
            var end = min(position + size, count)
            while end < count, subject[end] & 0xC0 == 0x80 { end += 1 }
            work -= (end - position) * Cost.clusterByte
            guard work >= 0 else { return false }
            let text = String(
                decoding: UnsafeBufferPointer(start: subject + position, count: end - position), as: UTF8.self)
            let length = text.prefix(1).utf8.count
            if position + length < end || end == count {
                position += length
                return true
            }
            size *= 2
        }
        return false
    }

    private func isAt(_ anchor: RegexTree.Anchor) -> Bool {
        switch anchor {
        case .start: position == 0
        case .lineStart: position == 0 || position < count && subject[position - 1] == 10
        case .end: position == count
        case .lineEnd: position == count || subject[position] == 10
        case .endOrLastLineFeed: position == count || position == count - 1 && subject[position] == 10
        case .wordBoundary: isWord(at: position - 1) != isWord(at: position)
        case .notWordBoundary: isWord(at: position - 1) == isWord(at: position)
        case .never: false
        }
    }

    private func isWord(at index: Int) -> Bool {
        index >= 0 && index < count && ScalarSet.word.contains(subject[index])
    }
}
