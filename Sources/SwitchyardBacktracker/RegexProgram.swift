import SwitchyardRegex

/// One operation of a `Backtracker`. Unless it fails or says otherwise, the next one follows.
enum Instruction {
    enum Greediness { case greedy, lazy, possessive }

    /// From `min` to `max` characters of one set.
    case run(ScalarTable, min: Int, max: Int, Greediness)
    case cluster
    case anchor(RegexTree.Anchor)
    case back(Int)
    /// Leaves a choice: to go on at the target instead, if what follows fails.
    case fork(Int)
    case jump(Int)
    /// Goes back to the target, and leaves the choice to go on here instead.
    case again(Int)
    /// Puts the position in a register.
    case save(Int)
    /// Ends a loop whose round began at the saved position and took nothing.
    case leaveIfAt(Int, target: Int)
    /// Puts the number of open choices in a register, and the position in the next.
    case mark(Int)
    /// Drops the choices that were left since the mark.
    case cut(Int, rewinds: Bool)
    case atMark(Int)
    /// A group has three registers: where it was last entered, and the start and end of what it captured.
    case capture(Int)
    case isCaptured(Int)
    case reference(Int, isCaseless: Bool)
    case finish
}

/// A regex as instructions. It owns their memory and never changes, so threads share it.
final class RegexProgram {
    let instructions: UnsafeMutablePointer<Instruction>
    let registerCount: Int
    /// The memory that the instructions take.
    let byteCount: Int
    private let tables: [ScalarTable]

    init(_ tree: RegexTree) {
        var writer = ProgramWriter(referenced: tree.referenced)
        writer.write(tree.root)
        writer.code += [.anchor(.end), .finish]
        instructions = .allocate(capacity: writer.code.count)
        instructions.initialize(from: writer.code, count: writer.code.count)
        registerCount = writer.registerCount
        byteCount = writer.code.count * MemoryLayout<Instruction>.stride
        tables = Array(writer.tables.values)
    }

    deinit {
        instructions.deallocate()
        for table in tables { table.deallocate() }
    }
}

private struct ProgramWriter {
    typealias Node = RegexTree.Node

    var code: [Instruction] = []
    private(set) var tables: [CharacterClass: ScalarTable] = [:]
    private(set) var registerCount: Int = 0
    private let referenced: [RegexTree.Group: [Int]]
    /// The first register of each group that something refers to. Other groups capture nothing.
    private var groupRegisters: [Int: Int] = [:]
    /// The mark of the innermost look-around.
    private var lookMark: Int = 0

    init(referenced: [RegexTree.Group: [Int]]) {
        self.referenced = referenced
        for number in Set(referenced.values.joined()) { groupRegisters[number] = reserve(3) }
    }

    mutating func write(_ node: Node) {
        switch node {
        case .character(let set): writeRun(of: set, min: 1, max: 1, .possessive)
        case .repeated(.character(let set), let min, let max, let isLazy):
            writeRun(of: set, min: min, max: max, isLazy ? .lazy : .greedy)
        case .atomic(.repeated(.character(let set), let min, let max, false)):
            writeRun(of: set, min: min, max: max, .possessive)
        case .repeated(let body, let min, let max, let isLazy): writeRepeat(body, min: min, max: max, isLazy: isLazy)
        case .cluster: code.append(.cluster)
        case .anchor(let anchor): code.append(.anchor(anchor))
        case .back(let count): code.append(.back(count))
        case .atLookStart: code.append(.atMark(lookMark))
        case .sequence(let parts): for part in parts { write(part) }
        case .alternation(let branches): writeChoice(among: branches.count) { $0.write(branches[$1]) }
        case .atomic(let body): writeAtomic(body, after: mark(), rewinds: false)
        case .look(let body): writeAtomic(body, after: mark(), rewinds: true)
        case .capture(let number, let body): writeCapture(number, body)
        case .condition(let test, let yes, let no): writeCondition(test, yes: yes, no: no)
        case .isCaptured(let group): writeFirstCaptured(of: group) { _ in [] }
        case .reference(let group, let isCaseless):
            writeFirstCaptured(of: group) { [.reference($0, isCaseless: isCaseless)] }
        }
    }

    private mutating func reserve(_ count: Int) -> Int {
        registerCount += count
        return registerCount - count
    }

    /// Leaves room for an instruction whose target is not known yet.
    private mutating func gap() -> Int {
        code.append(.anchor(.never))
        return code.count - 1
    }

    private mutating func mark() -> Int {
        let register = reserve(2)
        code.append(.mark(register))
        return register
    }

    private mutating func writeRun(of set: CharacterClass, min: Int, max: Int?, _ greediness: Instruction.Greediness) {
        let table = tables[set] ?? ScalarTable(ScalarRanges(set))
        tables[set] = table
        code.append(.run(table, min: min, max: max ?? Int(Int32.max), greediness))
    }

    private mutating func writeChoice(among count: Int, branch: (inout ProgramWriter, Int) -> Void) {
        var exits: [Int] = []
        for index in 0..<count - 1 {
            let fork = gap()
            branch(&self, index)
            exits.append(gap())
            code[fork] = .fork(code.count)
        }
        branch(&self, count - 1)
        for exit in exits { code[exit] = .jump(code.count) }
    }

    private mutating func writeAtomic(_ body: Node, after register: Int, rewinds: Bool) {
        let outer = lookMark
        if rewinds { lookMark = register }
        write(body)
        lookMark = outer
        code.append(.cut(register, rewinds: rewinds))
    }

    private mutating func writeCapture(_ number: Int, _ body: Node) {
        guard let register = groupRegisters[number] else { return write(body) }
        code.append(.save(register))
        write(body)
        code.append(.capture(register))
    }

    private mutating func writeCondition(_ test: Node, yes: Node, no: Node) {
        let register = mark()
        writeChoice(among: 2) { writer, index in
            guard index == 0 else { return writer.write(no) }
            let body = if case .look(let body) = test { body } else { test }
            writer.writeAtomic(body, after: register, rewinds: true)
            writer.write(yes)
        }
    }

    /// Of the groups that share a name, the first that has captured counts.
    private mutating func writeFirstCaptured(of group: RegexTree.Group, then use: (Int) -> [Instruction]) {
        let registers = referenced[group, default: []].compactMap { groupRegisters[$0] }
        let start = mark()
        writeChoice(among: registers.count) { writer, index in
            writer.code += [.isCaptured(registers[index]), .cut(start, rewinds: false)] + use(registers[index])
        }
    }

    /// Counted rounds are written out, as PCRE2 does, so only an endless loop stops at a round that takes nothing.
    private mutating func writeRepeat(_ body: Node, min: Int, max: Int?, isLazy: Bool) {
        let copies = max ?? Swift.max(min, 1)
        var skips: [Int] = []
        for copy in 0..<copies {
            if copy >= min {
                if isLazy { code.append(.fork(code.count + 2)) }
                skips.append(gap())
            }
            if max == nil, copy == copies - 1 { writeLoop(body, isLazy: isLazy) } else { write(body) }
        }
        for skip in skips { code[skip] = isLazy ? .jump(code.count) : .fork(code.count) }
    }

    private mutating func writeLoop(_ body: Node, isLazy: Bool) {
        let start = code.count
        let register = body.length.min == 0 ? reserve(1) : nil
        if let register { code.append(.save(register)) }
        write(body)
        if let register { code.append(.leaveIfAt(register, target: code.count + 2)) }
        code.append(isLazy ? .fork(start) : .again(start))
    }
}
