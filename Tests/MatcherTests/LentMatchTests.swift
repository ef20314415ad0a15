import SwitchyardMatcher
import SwitchyardTestSupport
import Testing

/// What is particular to the lent match. The cases, the agreement tests and the fuzzer hold its answers to `match`'s.
@Suite struct LentMatchTests {
    static func values(_ match: borrowing LentMatch<Int>) -> [String] {
        (0..<match.parameterCount).map { String(decoding: match.bytes(at: $0), as: UTF8.self) }
    }

    @Test(arguments: [Engine.tree, .wary])
    func lendsDecodedValuesByPlaceAndByName(on engine: Engine) throws {
        let table = try engine.table(["//{shop}.example/*/{a-rather-long-parameter-name}.{ext}/{page?}?v={v}"])
        let wasLent = table.withMatch("https://Big.example:8443/x/caf%C3%A9%2F1.png?v=a+b#top") { match in
            let (values, names) = (Self.values(match), (0..<match.parameterCount).map { match.name(at: $0) })
            #expect(values == ["big", "café/1", "png", "a b"])
            #expect(names == ["shop", "a-rather-long-parameter-name", "ext", "v"])
            let named = [match["a-rather-long-parameter-name"], match["ext"], match["page"], match[""]]
            #expect(named == ["café/1", "png", nil, nil])
            let bytes = [match.bytes(named: "v").map(Array.init), match.bytes(named: "page").map(Array.init)]
            #expect(bytes == [Array("a b".utf8), nil])
            return true
        }
        #expect(wasLent == true)
    }

    @Test(
        arguments: [
            ("0", 0), ("007", 7), ("-12", -12), ("+12", 12), ("%34%32", 42), ("9223372036854775807", .max),
            ("-9223372036854775808", .min), ("9223372036854775808", nil), ("-9223372036854775809", nil),
            ("18446744073709551617", nil), ("-", nil), ("", nil), ("1.0", nil), ("1:", nil), ("%201", nil), ("٣", nil),
        ] as [(String, Int?)])
    func readsAWholeNumber(text: String, number: Int?) throws {
        let found = try Engine.tree.table(["/n/{*id}"]).withMatch("/n/" + text) {
            [$0.integer(at: 0), $0.integer(named: "id"), $0.integer(named: "other")]
        }
        #expect(found == [number, number, nil])
    }

    @Test func tellsARefusalFromAMiss() throws {
        let table = try Engine.tree.table(["GET /a/{x}", "/r/{x:(?:a+)+b(?=c)}"])
        #expect(table.withLookup("/a/1", method: "GET") { $0["x"] } == .matched("1"))
        #expect(table.withLookup("/a/1", method: "PUT") { $0.value } == .methodNotAllowed(["GET"]))
        #expect(table.withLookup("/b") { $0.value } == .notFound)
        let long = "/a/" + repeated("x", Refusal.urlByteLimit)
        #expect(table.withLookup(long) { $0.value } == .refused(.urlTooLong))
        #expect(table.withLookup(utf8: long.utf8.lazy.map { $0 }) { $0.value } == .refused(.urlTooLong))
        #expect(table.withLookup("/r/" + repeated("a", 60) + "cb") { $0.value } == .refused(.tooMuchWork))
    }

    @Test func refusesInvalidUTF8WhereverItIs() throws {
        let table = try Engine.tree.table(["/{*rest}"])
        for length in [2, 8, 15, 16, 17, 33, 64, 65, 300] {
            for place in 1..<length {
                var bytes = Array(("/a?" + repeated("x", length)).utf8.prefix(length))
                bytes[place] = 0xC3
                try #require(table.withMatch(utf8: bytes) { $0.value } == nil)
                try #require(table.withLookup(utf8: bytes) { $0.value } == .refused(.invalidUTF8))
                guard case .refused(.invalidUTF8) = table.lookup(utf8: bytes) else {
                    Issue.record("\(bytes) is not refused")
                    return
                }
            }
        }
    }

    /// Long values lie in memory that the thread keeps, which an inner match must not take from an outer one.
    @Test(arguments: [1, 100, 3_000, 200_000])
    func valuesSurviveAnInnerMatchAndAnError(length: Int) throws {
        struct Stop: Error {}
        let table = try Engine.tree.table(["/{a}/{b}"])
        let (x, y) = (repeated("x", length), repeated("y", length))
        #expect(throws: Stop.self) { try table.withMatch("/\(x)/%41") { _ in throw Stop() } }
        let both = table.withMatch("/\(x)/%41") { outer in
            let inner = table.withMatch("/%42/\(y)") { Self.values($0) }
            return Self.values(outer) + (inner ?? [])
        }
        #expect(both == [x, "A", "B", y])
    }

    /// A match keeps the bounds of twelve segments in 255 bytes, and a vector pass reads 64 bytes at a time.
    @Test(arguments: ["", "app://host", "https://a.example:8080", "//H%6Fst"], ["v", "%41", "%2F", "é", "%FF"])
    func everyLengthAndDepthAgreesWithTheReference(origin: String, value: String) throws {
        let routes = (1...15).map { depth in (1...depth).map { "/{p\($0)}" }.joined() } + ["/{deep:.+}/z/x-{last}"]
        let tree = try Engine.tree.matcher(routes, lenient: true)
        let reference = try Engine.linear.matcher(routes, lenient: true)
        let deep = (0...16).flatMap { depth in
            ["", "/", "/z/x-1"].map { origin + repeated("/s", depth) + "/" + value + $0 }
        }
        let long = [1...6, 14...19, 62...67, 126...131, 252...257].joined().map { (length: Int) -> String in
            let filler = repeated("k", max(length - origin.count - 4, 1))
            return "\(origin)/\(filler)/\(value)/e\(length.isMultiple(of: 2) ? "?a" : "")"
        }
        for url in deep + long {
            try #require(Answer(tree, url, method: nil) == Answer(reference, url, method: nil), "\(url)")
        }
    }

    /// A kept match finds its values in the URL as typed, from places that were found in the decoded text.
    @Test(arguments: ["", "app:", "app://h", "https://h:8", "https://H", "1x:"])
    func everyKindOfValueAgreesWithTheReference(origin: String) throws {
        let routes = [
            "/p/ab{x}cd/{y}", "/m/{a}-{b}/*-{c}", "/s/{a:.+}/e/{b}", "/r/{a}/{*rest}", "/q/{a}?k={b}&k={c:.*z}&j={d}",
            "/w/{a}{b:z}{c:z}{d:z}{e:z}{f:z}{g:z}{h:z}{i:z}", "//{host}/h/{a}",
        ]
        let tree = try Engine.tree.matcher(routes, lenient: true)
        let reference = try Engine.linear.matcher(routes, lenient: true)
        for v in ["v", "%41", "a%2Fb%", "%C3%A9+", "%2E", ".%2F", repeated("%41b", 6), repeated("v", 130)] {
            let paths = [
                "/p/%61b\(v)c%64/\(v)", "/m/\(v)-x/\(v)%2D\(v)", "/s/\(v)/x/e/\(v)", "/r/\(v)", "/r/x/\(v)", "/h/\(v)/",
                "/q/\(v)?j=1&k=z", "/q/x?k=\(v)&k=\(v)z&j=\(v)#f", "/q/x/?k=z&j=\(v)", "/w/\(v)zzzzzzzz", "/h/\(v)#%00",
            ]
            for url in paths.map({ origin + $0 }) {
                try #require(Answer(tree, url, method: nil) == Answer(reference, url, method: nil), "\(url)")
            }
        }
    }

    @Test func unnamedValuesAreKeptInOrder() throws {
        let table = try Engine.tree.table([#"/*/{id}/v{:\d+}/*"#])
        #expect(table.match("/a%20b/7/v2/c/d")?.allValues == ["a b", "7", "2", "c/d"])
    }

    @Test(arguments: ["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "get", "PURGE"])
    func aMethodWrittenAsALiteralIsThatMethod(name: String) throws {
        let table = try Engine.tree.table(
            ["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "PURGE"].map { "\($0) /a" })
        #expect(RequestMethod(stringLiteral: name) == RequestMethod(name))
        #expect(table.match("/a", method: RequestMethod(stringLiteral: name)) != nil)
    }
}
