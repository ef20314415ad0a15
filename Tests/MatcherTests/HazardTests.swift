import SwitchyardTestSupport
import Testing

@testable import SwitchyardMatcher

@Suite struct HazardTests {
    static let refused: [(pattern: String, url: String)] = [
        ("/files/{name}", "/files/.."), ("/files/{name}", "/files/."), ("/files/{name}", "/files/%2e%2E"),
        ("shop://files/{name}", "shop://files/..%2F..%2Fx"), ("/{name}", "/a%2F.%2Fb"), ("/{name}", "/a%5C..%5Cb"),
        ("/{name}", #"/a\.."#), ("/{name}", "/a%00b"), ("/{name}", "/a\0b"), ("/{name}", "/\0"), ("/{name}", ".."),
        ("/{name}", "/..?q=1"), ("/{name}", "HTTP://u@Host:80/.."), ("/{*rest}", "/a/../b"), ("/a/*", "/a/b/.."),
        ("/*/b", "/../b"), ("/{p:.+}/end", "/a/./end"), ("/{name}.txt", "/...txt"), ("/v{n}", "/v.."),
        ("/{a}-{b}", "/x-.."), (#"/{a:\d+}{b}"#, "/12.."), ("/x{*rest}", "/x../y"), ("/a/{b?}", "/a/.."),
        ("/{p:.+}/{last}", "/a/b/.."), ("/{name}?q", "/..?q"), ("/{name}", "/%E9\0"),
        ("/{*rest}", "/" + repeated("a", 70) + "/.."), ("/{*rest}", "/" + repeated("a", 70) + "\0"),
        ("/{*rest}", "/" + repeated("a/", 600) + ".."),
    ]
    static let accepted: [(pattern: String, url: String)] = [
        ("/{name}", "/a..b"), ("/{name}", "/.env"), ("/{name}", "/..."), ("/{name}", "/a%2Fb"), ("/{name}", "/a."),
        ("/{name}", "/%252e%252e"), ("/{name}", "/%2500"), ("/{*rest}", "/.well-known/a..b/..c"),
        ("/a?q={q}", "/a?q=../%00"), ("/{name}", "/a#/../\0"), ("/../{name}", "/../a"), ("/a%00/{b}", "/a%00/b"),
        ("/{a}.{b}", "/a..b"), ("/{a:[a-z]}-{b}", "/a-b-.."), ("/.{a}", "/.a"),
    ]

    @Test(arguments: Engine.all)
    func aHazardousValueIsRefusedInEveryWayOfAsking(on engine: Engine) throws {
        for (pattern, url) in Self.refused {
            let note: Comment = "\(pattern) on \(url.debugDescription)"
            let matcher = try engine.matcher([pattern, "/{*any}"], priorities: [1, 0])
            guard case .refused(.hazardousValue) = matcher.lookup(url) else {
                Issue.record(note)
                continue
            }
            #expect(matcher.matches(url).isEmpty && matcher.matches(url).refusal == .hazardousValue, note)
            #expect((matcher as? RouteTable<Int>)?.disagreements(on: url, method: nil) ?? [] == [], note)
            #expect(try RoutePattern(pattern).match(url) == nil, note)
            #expect(try engine.matcher([pattern], pathValues: .unchecked).match(url)?.value == 1, note)
        }
    }

    @Test(arguments: Engine.all)
    func otherDotsAreValues(on engine: Engine) throws {
        for (pattern, url) in Self.accepted {
            #expect(try engine.matcher([pattern]).match(url)?.value == 1, "\(pattern) on \(url.debugDescription)")
        }
    }

    @Test(arguments: [Engine.tree, .linear])
    func onlyARouteThatIsReachedCounts(on engine: Engine) throws {
        let matcher = try engine.matcher(["/a/..", "/a/{x}", "/{*rest}", "POST /b/{x}"])
        #expect(matcher.match("/a/..")?.value == 1)
        #expect(matcher.matches("/a/..").map(\.value) == [1] && matcher.matches("/a/..").refusal == .hazardousValue)
        let other = try engine.matcher(["POST /b/{x}"]).lookup("/b/..", method: "GET")
        if case .methodNotAllowed(["POST"]) = other {} else { Issue.record("\(other)") }
    }

    @Test(arguments: [Engine.tree, .linear])
    func optionsDoNotHideAValue(on engine: Engine) throws {
        #expect(try engine.matcher(["/a/{x}"], lenient: true).matches("/a/../").refusal == .hazardousValue)
        #expect(try engine.matcher(["/a/{x}/"], lenient: true).match("/a/..") == nil)
        #expect(try engine.matcher(["/V{x}"], ignoringCase: true).match("/v..") == nil)
        #expect(try engine.matcher(["/v{x}"], ignoringCase: true).match("/V..") == nil)
    }

    @Test func aHazardIsFoundAtEveryPlace() throws {
        let table = try Engine.tree.table(["/{*rest}"])
        for length in 0...270 {
            for hazard in ["/../", "/.%2F", "\0", "%00"] {
                for url in ["/x", "s://h.example/x"].map({ $0 + repeated("a", length) + hazard }) {
                    try #require(table.match(url) == nil && table.withMatch(url) { $0.value } == nil, "\(url)")
                }
            }
        }
    }

    @Test(arguments: ["..", ".", "a/../b", #"..\b"#, "a\0"])
    func writingAHazardousValueThrows(value: String) throws {
        for text in ["/user/{id}/delete", "/files/{*id}", "/v{id}.json"] {
            let pattern = try RoutePattern(text)
            #expect { try pattern.url(with: ["id": value]) } throws: { ($0 as? URLBuildingError)?.parameter == "id" }
            let url = try pattern.url(with: ["id": value], pathValues: .unchecked)
            #expect(try Engine.tree.matcher([text], pathValues: .unchecked).match(url)?["id"] == value)
        }
        let query = try RoutePattern("/a?q={q}")
        #expect(try query.match(query.url(with: ["q": value, "unused": value]))?["q"] == value)
    }

    @Test func theScanForUnusualBytesSeesEveryPlace() {
        for scalar in (0...0xFF).map({ Unicode.Scalar(UInt8($0)) }) {
            let isUsual = (0x20...0x7E).contains(scalar.value) && scalar != "\\"
            for before in 0..<18 {
                for after in [0, 1, 7, 8] {
                    let text =
                        String(repeating: " ", count: before) + "\(scalar)" + String(repeating: "~", count: after)
                    #expect(ParsedURL("?" + text).isOrdinary == isUsual)
                }
            }
        }
    }

    /// The scan keeps only the least byte of each lane, so another byte sixteen places away must not hide a dot.
    @Test(arguments: ["", "app://host"])
    func noOtherByteHidesADot(origin: String) throws {
        let table = try Engine.tree.table(["/{a}/{b}", "/{a}/v{b}/{c}"])
        for byte in UInt8(1)...127 where !"/?#".utf8.contains(byte) {
            let filler = repeated(String(Unicode.Scalar(byte)) + "z", 1 + Int(byte) % 40)
            for tail in ["/..", "z/..", "/%2E.", "/.%2e", "/%76../x", "/v../x", "/%5C.."] {
                let url = "\(origin)/z\(filler)\(tail)"
                try #require(table.withLookup(url) { $0.value } == .refused(.hazardousValue), "\(url.debugDescription)")
            }
        }
    }
}
