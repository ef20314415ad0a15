// Drives the Go library httprouter for switchyard-bench. Benchmarks/README.md describes the protocol.
package main

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/julienschmidt/httprouter"
)

// The number of the route whose handle ran last.
var chosen int

// The names of each route's parameters, at the route's number.
var names = [][]string{nil}

func decline(reason interface{}) {
	fmt.Println("unsupported", reason)
	os.Exit(0)
}

// The lines lie side by side in one block, in the order in which they are matched.
func readLines(path string) []string {
	bytes, err := os.ReadFile(path)
	if err != nil {
		decline(err)
	}
	return strings.Split(strings.TrimSuffix(string(bytes), "\n"), "\n")
}

func build(routes []string) *httprouter.Router {
	defer func() {
		if reason := recover(); reason != nil {
			decline(reason)
		}
	}()
	router := httprouter.New()
	toHTTPRouter := strings.NewReplacer("{", ":", "}", "")
	for index, route := range routes {
		if strings.Contains(route, ":") {
			decline("it has no constraints")
		}
		number := index + 1
		names = append(names, nil)
		for _, part := range strings.Split(route, "/") {
			if strings.HasPrefix(part, "{") {
				names[number] = append(names[number], strings.Trim(part, "{}"))
			}
		}
		router.GET(toHTTPRouter.Replace(route), func(http.ResponseWriter, *http.Request, httprouter.Params) {
			chosen = number
		})
	}
	return router
}

// The route's number from 1, or 0 for none. Calling the handle is the loop's one consumer call.
func match(router *httprouter.Router, url string) int {
	handle, parameters, _ := router.Lookup("GET", url)
	if handle == nil {
		return 0
	}
	handle(nil, nil, parameters)
	return chosen
}

func matchAll(router *httprouter.Router, urls []string, passes int) (time.Duration, int) {
	sum := 0
	start := time.Now()
	for pass := 0; pass < passes; pass++ {
		for _, url := range urls {
			// The body of match, which Go would not inline.
			if handle, parameters, _ := router.Lookup("GET", url); handle != nil {
				handle(nil, nil, parameters)
				sum += chosen
			}
		}
	}
	return time.Since(start), sum
}

// What every engine does with a value.
func weigh(value string) int {
	if value == "" {
		return 0
	}
	return len(value) + int(value[0])
}

// Like matchAll, and reads every parameter: by name, or else in order.
func readAll(router *httprouter.Router, urls []string, passes int, byName bool) (time.Duration, int) {
	sum := 0
	start := time.Now()
	for pass := 0; pass < passes; pass++ {
		for _, url := range urls {
			handle, parameters, _ := router.Lookup("GET", url)
			if handle == nil {
				continue
			}
			handle(nil, nil, parameters)
			sum += chosen
			if byName {
				for _, name := range names[chosen] {
					sum += weigh(parameters.ByName(name))
				}
			} else {
				for _, parameter := range parameters {
					sum += weigh(parameter.Value)
				}
			}
		}
	}
	return time.Since(start), sum
}

func printValues(router *httprouter.Router, urls []string, byName bool) {
	var reply strings.Builder
	for _, url := range urls {
		reply.WriteString("\t")
		_, parameters, _ := router.Lookup("GET", url)
		for index, name := range names[match(router, url)] {
			if byName {
				reply.WriteString("/" + parameters.ByName(name))
			} else {
				reply.WriteString("/" + parameters[index].Value)
			}
		}
	}
	fmt.Println("values" + reply.String())
}

// httprouter allocates its parameters. A small heap is collected often and a large one leaves the cache, so try
// several and keep the fastest.
func tuneCollector(router *httprouter.Router, urls []string) {
	best, bestTime := 100, time.Hour
	for _, percent := range []int{100, 400, 1600} {
		debug.SetGCPercent(percent)
		runtime.GC()
		for try := 0; try < 3; try++ {
			if elapsed, _ := matchAll(router, urls, 1+100000/len(urls)); elapsed < bestTime {
				best, bestTime = percent, elapsed
			}
		}
	}
	debug.SetGCPercent(best)
}

func main() {
	if len(os.Args) != 3 {
		decline("usage: httprouter-driver ROUTES URLS")
	}
	router, urls := build(readLines(os.Args[1])), readLines(os.Args[2])
	answers := make([]string, len(urls))
	for index, url := range urls {
		answers[index] = strconv.Itoa(match(router, url))
	}
	reply := strings.Join(answers, " ")
	tuneCollector(router, urls)
	fmt.Println("answers", reply, "+lent +by-name")
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		reading, count, reads := strings.Cut(input.Text(), " ")
		if !reads {
			count = reading
		}
		passes, err := strconv.Atoi(count)
		if err != nil {
			printValues(router, urls, reading == "by-name")
		} else if reads {
			report(readAll(router, urls, passes, reading == "by-name"))
		} else {
			report(matchAll(router, urls, passes))
		}
	}
}

func report(elapsed time.Duration, sum int) {
	fmt.Println(elapsed.Nanoseconds(), sum)
}
