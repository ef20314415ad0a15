import SwitchyardBenchmarkCorpus
import SwitchyardMatcher
import SwitchyardTooling
import SwitchyardTraffic

/// The user's own URLs, from `--urls`: all of them, or a fair sample of a long list.
struct URLList {
    private static let leastSampleSize: Int = 100_000

    private let name: String
    private var urls: [ListedURL] = []
    private var totalCount: Int = 0

    init(_ reader: URLListReader, traffic: Traffic) throws {
        name = reader.name
        let size = max(Self.leastSampleSize, traffic.count)
        var random = StableRandom(seed: traffic.seed, text: "sample")
        try reader.readAll { url in
            totalCount += 1
            if urls.count < size {
                urls.append(url)
            } else if case let place = random.below(totalCount), place < size {
                urls[place] = url
            }
        }
    }

    /// The URLs that are not refused, with their answers, and a line on their shares.
    ///
    /// - Throws: If none of them matches, since such a list times nothing but the way out.
    func samples(for table: Table) throws -> (samples: [Sample], shares: String) {
        let reference = try table.reference()
        let samples = urls.compactMap { $0.refusal == nil ? reference.sample($0.url, method: $0.method?.name) : nil }
        let hitCount = samples.count { $0.answer != nil }
        guard hitCount > 0 else {
            let cure = "try 'switchyard explain' on one, such as '\(urls[0].text.shortened)'"
            throw InputError(file: name, "no hit: none of its URLs matches a route of \(table.name); \(cure)")
        }
        let shares = [
            (hitCount, "hits"), (samples.count - hitCount, "misses"), (urls.count - samples.count, "refused"),
        ]
        .map { "\((100 * Double($0) / Double(urls.count)).fixed(1))% \($1)" }.joined(separator: ", ")
        let sampled = urls.count < totalCount ? ", \(urls.count.grouped) sampled" : ""
        return (samples, "\(totalCount.grouped) URLs listed\(sampled): \(shares)")
    }

    /// The URLs as paths of a table's common part, with their answers there. One is left out if a route outside that
    /// part takes it, or if it has an escape, which the peers do not decode.
    func samples(forCommonPart common: Table, of whole: Table) throws -> (samples: [Sample], shares: String) {
        let reference = try common.reference()
        let listed = try samples(for: whole).samples
        let samples: [Sample] = listed.compactMap { sample in
            let url = ParsedURL(sample.url)
            let path = url.rawPath.hasPrefix("/") ? url.rawPath : "/" + url.rawPath
            guard !path.hasPrefix("//"), path.utf8.allSatisfy({ $0 > 0x20 && $0 != UInt8(ascii: "%") }) else {
                return nil
            }
            let paths = url.host.isEmpty ? [path] : ["/" + url.host + path, path]
            return paths.lazy.compactMap { reference.sample($0, method: nil) }
                .first { ($0.answer == nil) == (sample.answer == nil) }
        }
        guard samples.contains(where: { $0.answer != nil }) else {
            throw Workload.Unavailable(
                description: "none of the listed URLs matches a route that the peers can express")
        }
        return (samples, "the peers can take \(samples.count.grouped) of \(listed.count.grouped) listed URLs")
    }
}
