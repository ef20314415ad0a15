import Foundation
import Testing

/// Ties the manual's examples to the tests that compile and run them.
struct ExampleTextTests {
    @Test("Every Swift example of the README and the manual is, word for word, in a compiled test")
    func examplesAreCompiled() throws {
        let tests = try files(in: "Tests", ending: ".swift").filter(isCompiled).map { squeezed(try read($0)) }
        var count = 0
        for page in try ["README.md"] + files(in: "docs", ending: ".md") {
            for example in examples(in: try read(page)) where !isManifestLine(example) {
                let wanted = squeezed(example)
                let isFound = tests.contains { $0.range(of: wanted) != nil }
                #expect(isFound, "no test has this example of \(page):\n\(example)")
                count += 1
            }
        }
        #expect(count > 0)
    }

    @Test("All code in the Switchyard column of the migration tables is, word for word, in a compiled file")
    func migrationTablesAreCompiled() throws {
        let compiled = squeezed(try read("Tests/HostTests/Migrating/MigratingExamples.swift"))
        let rows = try read("docs/migrating.md").split(separator: "\n").filter { $0.hasPrefix("| ") }
        let examples = rows.flatMap { row in
            let pieces = row.components(separatedBy: " | ")[1].components(separatedBy: "`")
            return stride(from: 1, to: pieces.count, by: 2).map { pieces[$0] }
        }
        #expect(examples.count > 50)
        #expect(examples.filter { compiled.range(of: squeezed($0)) == nil } == [])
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
