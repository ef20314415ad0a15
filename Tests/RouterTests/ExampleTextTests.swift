import Foundation
import Testing

/// Ties the manual's examples to the tests that compile and run them.
struct ExampleTextTests {
    @Test("Every Swift example of the README and the manual is, word for word, in a compiled test")
    func examplesAreCompiled() throws {
        let tests = try files(in: "Tests", ending: ".swift").filter(isCompiled).map { squeezed(try read($0)) }
        let pages = try ["README.md"] + files(in: "docs", ending: ".md")
        let blocks = try pages.flatMap { examples(in: try read($0)) }.filter { !isManifestLine($0) }
        #expect(blocks.count > 50)
        for block in blocks {
            let wanted = squeezed(block)
            let isFound = tests.contains { $0.range(of: wanted) != nil }
            #expect(isFound, "no test has this example:\n\(block)")
        }

        // A table's cell is so short that it could turn up anywhere by chance, so one file must have them all.
        let migrating = squeezed(try read("Tests/HostTests/Migrating/MigratingExamples.swift"))
        let cells = codeInSecondColumn(of: try read("docs/migrating.md"))
        #expect(cells.count > 50)
        #expect(cells.filter { migrating.range(of: squeezed($0)) == nil } == [])
    }

    private func codeInSecondColumn(of page: String) -> [String] {
        page.split(separator: "\n").filter { $0.hasPrefix("| ") }.flatMap { row in
            let pieces = row.components(separatedBy: " | ")[1].components(separatedBy: "`")
            return stride(from: 1, to: pieces.count, by: 2).map { pieces[$0] }
        }
    }

    private func examples(in page: String) -> [String] {
        page.components(separatedBy: "```swift").dropFirst().map { $0.components(separatedBy: "```")[0] }
    }

    /// A test cannot import `PackageDescription`, so tools/check-docs compiles this line.
    private func isManifestLine(_ example: String) -> Bool {
        let lines = example.split(separator: "\n")
        return lines.count == 1 && lines[0].hasPrefix(".package(url:")
    }

    /// Whether a file is part of a test target, and not data that the target reads.
    private func isCompiled(_ path: String) -> Bool {
        let folders = path.split(separator: "/").dropFirst().dropLast()
        let isTarget = folders.first.map { $0.hasSuffix("Tests") || $0 == "Shop" } ?? false
        return isTarget && !folders.contains("Fixtures") && !folders.contains("Cases")
    }

    /// The code without its whitespace and its imports. Bytes are much quicker to search than a string.
    private func squeezed(_ code: String) -> Data {
        let whitespace = Set(" \t\r".utf8)
        let lines = code.utf8.split(separator: UInt8(ascii: "\n")).map { $0.drop(while: whitespace.contains) }
        let kept = lines.filter { !$0.starts(with: "import ".utf8) && !$0.starts(with: "@testable import ".utf8) }
        return Data(kept.joined().filter { !whitespace.contains($0) })
    }

    private func files(in folder: String, ending suffix: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: packageRoot.appending(path: folder).path)
            .filter { $0.hasSuffix(suffix) }.sorted().map { "\(folder)/\($0)" }
    }

    private func read(_ path: String) throws -> String {
        try String(contentsOf: packageRoot.appending(path: path), encoding: .utf8)
    }
}
