import Foundation
import SwitchyardTestSupport
import Testing

@testable import SwitchyardMatcher

@Suite struct SafetyTests {
    static let routes = [
        "/a/{x}", #"/n/{id:\d+}"#, "/f/{name}.{ext}", "/s/{p:.+}/end", "https://h.example/{*rest}", "/q?k={v:[a-z]+}",
        "/r/{slug:[a-z]+(?:-[a-z]+)*}", "/t/{a:a+}", "/t/{b:b+}", "/t/{c:[a-c]+1}", "/t/{d:d[a-z]*}",
    ]

    /// The URL's bytes lie against an unreadable page, first at their end and then at their start.
    @Test func noLoadLeavesTheURL() throws {
        let page = Int(sysconf(Int32(_SC_PAGESIZE)))
        let memory = try #require(mmap(nil, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0))
        defer { munmap(memory, 3 * page) }
        try #require(mprotect(memory + page, page, PROT_READ | PROT_WRITE) == 0)
        let table = try Engine.tree.table(Self.routes, lenient: true)
        let reference = try Engine.linear.matcher(Self.routes, lenient: true)
        let shapes = [
            ("/a/", "x"), ("/n/", "1"), ("/f/", "a."), ("/s/", "a/end/"), ("https://h.example/", "a/"), ("/q?k=", "a"),
            ("/r/", "a-"), ("/t/", "a"), ("/s/", "/end"), ("/s/x", "/"), ("/a/", "%41"), ("", "/"), ("x://", "h"),
            ("/a/b#", "%"), ("https://h.example:8/", "%2f"), ("x:/a/", "b"), ("/q?k=", "%41"), ("/f/", "%41."),
        ]
        for (start, filler) in shapes {
            for length in 0...280 {
                let bytes = Array((start + repeated(filler, length)).utf8.prefix(length))
                let url = String(decoding: bytes, as: UTF8.self)
                let expected = reference.match(url)
                for place in [memory + 2 * page - length, memory + page] {
                    let fenced = place.initializeMemory(as: UInt8.self, from: bytes, count: length)
                    let text = UnsafeBufferPointer(start: fenced, count: length)
                    let lent = table.withMatch(utf8: text) { match in
                        (match.value, (0..<match.parameterCount).map { Array(match.bytes(at: $0)) })
                    }
                    try #require(lent?.0 == expected?.value, "\(url)")
                    try #require(lent?.1 == expected?.parameters.map { Array($0.value.utf8) }, "\(url)")
                    guard case .matched(let match) = table.lookup(utf8: text) else {
                        try #require(expected == nil, "\(url)")
                        continue
                    }
                    try #require(match.parameters == expected?.parameters, "\(url)")
                    try #require(match.parameters.allSatisfy { match[$0.name] == $0.value }, "\(url)")
                }
            }
        }
    }

    @Test func aMatchOutlivesItsTable() throws {
        func match(_ url: String) throws -> RouteMatch<Int>? { try Engine.tree.matcher(Self.routes).match(url) }
        let matches = try ["/a/1", "/f/site.tar.gz", "/q?k=1&k=x"].map(match)
        _ = try Engine.tree.matcher((0..<200).map { "/{a}-\($0)-{b}" })
        #expect(matches.map { $0?.parameters.map(\.value) } == [["1"], ["site.tar", "gz"], ["x"]])
    }

    @Test func aTableReleasesItsValues() throws {
        final class Value {}
        var value: Value? = Value()
        let isAlive = { [weak value] in value != nil }
        var table: RouteTable<Value?>? = try RouteTable([RouteEntry(try RoutePattern("/{a}.{b}"), value: value)])
        value = nil
        #expect(table?.match("/a.b") != nil && isAlive())
        table = nil
        #expect(!isAlive())
    }

    @Test func threadsShareOneTable() throws {
        let table = try Engine.tree.table(Self.routes)
        let urls = [
            "/a/%41", "/n/12", "/f/a.b", "/s/a/b/end", "/q?k=a", "/r/a-b", "/r/" + repeated("a-", 700) + "b", "/no",
        ]
        let expected = urls.map { Answer(table, $0, method: nil).description }
        let wrong = Locked(0)
        DispatchQueue.concurrentPerform(iterations: 8) { thread in
            for round in 0..<40 {
                let own = try? Engine.tree.matcher(["/{t\(thread)}/{r:a{\(round)}}"])
                let isRight = urls.map { Answer(table, $0, method: nil).description } == expected
                if !isRight || own?.match("/x/" + repeated("a", round))?["t\(thread)"] != "x" {
                    wrong.withValue { $0 += 1 }
                }
            }
        }
        #expect(wrong.withValue { $0 } == 0)
    }

    @Test func onlyTheEngineAndOneFileOfTheAPINameAPointer() throws {
        let root = URL(fileURLWithPath: #filePath + "/../../../Sources/SwitchyardMatcher").standardized
        let unsafe = try FileManager.default.subpathsOfDirectory(atPath: root.path).filter { path in
            guard path.hasSuffix(".swift"), !path.hasPrefix("Engine/") else { return false }
            return try String(contentsOf: root.appendingPathComponent(path), encoding: .utf8).split(separator: "\n")
                .contains { line in
                    let code = line.components(separatedBy: "//")[0]
                    return code.range(
                        of: #"\b(with)?[Uu]nsafe|Unmanaged|Pointer|\b(with)?Bytes\b"#, options: .regularExpression)
                        != nil
                }
        }
        #expect(unsafe == ["API/LentMatch.swift"])
    }

    @Test func aDamagedTreeBreaksAnInvariant() throws {
        let table = try Engine.tree.table(Self.routes)
        func broken(by damage: (inout Tree) -> Void) -> Int? {
            table.storage.withHandle { handle in
                var tree = handle.header
                damage(&tree)
                return withUnsafePointer(to: tree) { TreeHandle($0).brokenInvariant(rowLength: 1) }
            }
        }
        #expect(broken { _ in } == nil)
        #expect(broken { $0.nodeCount = 4 } == 1)
        #expect(broken { $0.answers = UnsafeBufferPointer(rebasing: $0.answers.prefix(1)) } == 2)
        #expect(broken { $0.literals = .empty } == 3)
        #expect(broken { $0.programs = UnsafeBufferPointer(rebasing: $0.programs.prefix(0)) } == 3)
        #expect(broken { $0.leaves = UnsafeBufferPointer(rebasing: $0.leaves.prefix(1)) } == 4)
        #expect(broken { $0.overflow = UnsafeBufferPointer(rebasing: $0.overflow.prefix(0)) } == 5)
    }

    @Test func anEmptyTableFindsNothing() throws {
        let table = try RouteTable<Int>([])
        #expect(["", "/", "//", "x://h/a", "/%41"].allSatisfy { table.match($0) == nil && table.matches($0).isEmpty })
    }
}
