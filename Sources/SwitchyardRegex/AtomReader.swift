/// Reads the text of one atom: a literal, an escape, the dot or a class in brackets.
struct AtomReader {
    private(set) var result: CharacterClass
    /// Each member as it is written, with the two ends of a range apart. Spans count the atom's scalars.
    private(set) var written: [(member: CharacterClass.Member, span: Range<Int>)] = []
    private var input: ScalarReader
    private let options: RegexOptions
    private var isQuoting: Bool = false

    /// The offset of an error is always zero.
    init(_ atom: String, options: RegexOptions) throws(RegexError) {
        input = ScalarReader(atom)
        self.options = options
        result = CharacterClass(members: [], isCaseless: options.isCaseless)
        if atom == "." || atom == "\\N" {
            result.isNegated = true
            result.usesOnlyCommonSyntax = atom == "."
            result.members = atom == "." && options.dotTakesLineFeed ? [] : [.range(10...10)]
        } else if input.takePOSIXName() != nil {
            throw RegexError("POSIX named classes are supported only within a class")
        } else if input.skip("[") {
            try readBrackets()
        } else {
            let member = try readMember()
            result.members = [member]
        }
    }

    private mutating func readBrackets() throws(RegexError) {
        input.skipFiller(options)
        result.isNegated = input.skip("^")
        skipFiller()
        repeat {
            var member = try readMember()
            let isHyphenNext = input.isNext("-") && !input.isNext("-]")
            skipFiller()
            if case .range(let low) = member {
                if skipRangeHyphen() {
                    guard case .range(let high) = try readMember(), low.lowerBound <= high.lowerBound else {
                        throw RegexError("invalid range in character class")
                    }
                    member = .range(low.lowerBound...high.lowerBound)
                    skipFiller()
                }
            } else if isHyphenNext {
                throw RegexError("invalid range in character class")
            }
            result.members.append(member)
        } while isQuoting || !input.skip("]")
    }

    private mutating func skipFiller() {
        while true {
            if isQuoting, !input.skip("\\E") { return }
            input.skipFiller(options)
            isQuoting = input.skip("\\Q")
            if !isQuoting { return }
        }
    }

    /// A hyphen that ends the class is a member.
    private mutating func skipRangeHyphen() -> Bool {
        let before = input
        guard !isQuoting, input.skip("-") else { return false }
        skipFiller()
        if isQuoting || !input.isNext("]") { return true }
        input = before
        return false
    }

    private mutating func readMember() throws(RegexError) -> CharacterClass.Member {
        let start = input.position
        let member: CharacterClass.Member
        if isQuoting || input.rest.first == "[" { result.usesOnlyCommonSyntax = false }
        if !isQuoting, let escape = input.takeUnicodeEscape() {
            let code = try escape.character.get().value
            member = .range(code...code)
        } else if !isQuoting, let name = input.takePOSIXName() {
            let isNegated = name.hasPrefix("^")
            let key = String(name.dropFirst(isNegated ? 1 : 0))
            guard CharacterClass.namedRanges[key] != nil, !key.hasPrefix("\\") else {
                throw RegexError("unknown POSIX class name")
            }
            member = .named(key, isNegated: isNegated)
        } else {
            guard let first = input.rest.popFirst() else { throw RegexError("missing ] after a character class") }
            member = first == "\\" && !isQuoting ? try readEscape() : .range(first.value...first.value)
        }
        written.append((member, start..<input.position))
        return member
    }

    private mutating func readEscape() throws(RegexError) -> CharacterClass.Member {
        guard let letter = input.rest.popFirst() else { throw RegexError("\\ at end of pattern") }
        let isCapital = letter < "a"
        if letter.isASCII, ScalarSet.word.contains(UInt8(ascii: letter)), !"dDsSwWnrt_".unicodeScalars.contains(letter)
        {
            result.usesOnlyCommonSyntax = false
        }
        switch letter {
        case "d", "D": return .named("digit", isNegated: isCapital)
        case "s", "S": return .named("space", isNegated: isCapital)
        case "w", "W": return .named("word", isNegated: isCapital)
        case "h", "H": return .named("\\h", isNegated: isCapital)
        case "v", "V": return .named("\\v", isNegated: isCapital)
        case "p", "P":
            let name = input.take(between: "{", and: "}") ?? input.take(1)
            let hasCaret = CharacterClass.looseName(name).hasPrefix("^")
            let bare = hasCaret ? String(name.drop { $0 != "^" }.dropFirst()) : name
            return .property(bare, isNegated: isCapital != hasCaret)
        default:
            guard let value = code(after: letter), Unicode.Scalar(value) != nil else {
                throw RegexError("unknown or malformed escape \\\(letter)")
            }
            return .range(value...value)
        }
    }

    private mutating func code(after letter: Unicode.Scalar) -> UInt32? {
        func braced(_ opener: String, radix: Int) -> UInt32? {
            input.take(between: opener, and: "}").flatMap {
                $0.allSatisfy(\.isHexDigit) ? UInt32($0, radix: radix) : nil
            }
        }
        switch letter {
        case "a": return 7
        case "b": return 8
        case "t": return 9
        case "n": return 10
        case "f": return 12
        case "r": return 13
        case "e": return 27
        case "c":
            guard let next = input.rest.popFirst(), (" "..."~").contains(next) else { return nil }
            return (("a"..."z").contains(next) ? next.value - 32 : next.value) ^ 64
        case "o": return braced("{", radix: 8)
        case "N": return braced("{U+", radix: 16)
        case "x" where input.isNext("{"): return braced("{", radix: 16)
        case "x": return UInt32("0" + input.take(atMost: 2, of: ScalarReader.hexDigits), radix: 16)
        case "0"..."7": return UInt32(String(letter) + input.take(atMost: 2, of: ScalarReader.octalDigits), radix: 8)
        case "g": return letter.value
        case "A"..."Z", "a"..."z": return nil
        default: return letter.value
        }
    }
}
