import Foundation
import SwitchyardRegex

/// Finds the characters of a `\p{…}` in the system's Unicode tables, which only `NSRegularExpression` opens to an app.
enum UnicodeProperty {
    private static let lock: NSLock = NSLock()
    /// By the set as ICU writes it. Guarded by `lock`.
    nonisolated(unsafe) private static var known: [String: ScalarRanges] = [:]

    /// The properties that PCRE2 made up.
    private static let ownProperties: [String: String] = [
        "l&": "\\p{gc=LC}", "xan": "\\p{L}\\p{N}", "xwd": "\\p{L}\\p{N}_", "xsp": space, "xps": space,
        "xuc": "\\x24\\x40\\x60\\xa0-\\x{10ffff}",
    ]
    private static let space: String = "\\p{Z}\\x09-\\x0d\\x85\\x{180e}"

    /// Every scalar in order, except that a stretch of unassigned or private ones is there by its two ends.
    private static let samples: String = {
        var stretches: [ClosedRange<UInt32>] = [0...0x3FFFF]
        for plane in stride(from: UInt32(0x40000), through: 0x100000, by: 0x10000) {
            stretches += [plane...plane + (plane == 0xE0000 ? 0x1000 : 0), plane + 0xFFFD...plane + 0xFFFF]
        }
        var text = ""
        for value in stretches.joined() {
            if let scalar = Unicode.Scalar(value) { text.unicodeScalars.append(scalar) }
        }
        return text
    }()

    /// Nil if the system does not know the name.
    static func scalars(named name: String) -> ScalarRanges? {
        lock.withLock { scalars(inFirstOf: meanings(of: name)) }
    }

    private static func scalars(inFirstOf meanings: [String]) -> ScalarRanges? {
        if let set = meanings.lazy.compactMap({ known[$0] }).first { return set }
        for members in meanings {
            guard let regex = try? NSRegularExpression(pattern: "[\(members)]+", options: []) else { continue }
            let runs = regex.matches(in: samples, options: [], range: NSRange(location: 0, length: samples.utf16.count))
            known[members] = ScalarRanges(runs.map { scalars(at: $0.range) })
            return known[members]
        }
        return nil
    }

    private static func scalars(at range: NSRange) -> ClosedRange<UInt32> {
        let first = samples.utf16.index(samples.startIndex, offsetBy: range.location)
        let end = samples.utf16.index(samples.startIndex, offsetBy: range.location + range.length)
        let scalars = samples.unicodeScalars
        return scalars[first].value...scalars[scalars.index(before: end)].value
    }

    /// What the name may mean, as members of a class in ICU's dialect. The first that ICU accepts is right.
    private static func meanings(of name: String) -> [String] {
        // For PCRE2 a script's name takes in the characters that it shares with others, such as `ー` in Katakana.
        func extended(_ script: Substring) -> String { "\\p{sc=\(script)}\\p{scx=\(script)}" }
        let loose = CharacterClass.looseName(name)
        if let members = ownProperties[loose] { return [members] }
        let parts = loose.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "=" }
        if parts.count == 2 {
            let isExtended = parts[0] == "scx" || parts[0] == "scriptextensions"
            return [isExtended ? extended(parts[1]) : "\\p{\(parts[0])=\(parts[1])}"]
        }
        let direction = loose.hasPrefix("bidi") ? ["\\p{bc=\(loose.dropFirst(4))}"] : []
        return ["\\p{gc=\(loose)}", extended(loose[...]), "\\p{\(loose)}"] + direction + ["\\p{\(name)}"]
    }
}
