package main

import (
	"bytes"
	"encoding/xml"
	"slices"
	"testing"
)

func TestTheScheduleAndItsChart(t *testing.T) {
	jobs := slices.Clone(orders)
	jobs[0].name = "<table> & legs"
	bars, end, err := schedule(t.Context(), jobs)
	if err != nil || end != 280 {
		t.Fatalf("the schedule ends at %d: %v", end, err)
	}
	for i, later := range bars {
		for _, earlier := range bars[:i] {
			inOrder, reversed := earlier.start+earlier.minutes <= later.start, later.start+later.minutes <= earlier.start
			if !inOrder && (earlier.job == later.job || earlier.machine == later.machine && !reversed) {
				t.Errorf("%v and %v clash", earlier, later)
			}
		}
	}
	var out bytes.Buffer
	if err := drawGantt(&out, jobs, bars, end); err != nil {
		t.Fatal(err)
	}
	var chart struct {
		Rects []struct{} `xml:"rect"`
		Texts []string   `xml:"text"`
	}
	if err := xml.Unmarshal(out.Bytes(), &chart); err != nil || len(chart.Rects) != 1+len(bars) || !slices.Contains(chart.Texts, jobs[0].name) {
		t.Errorf("the chart has %d rectangles and the texts %q: %v", len(chart.Rects), chart.Texts, err)
	}
}
