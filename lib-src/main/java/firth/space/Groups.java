package firth.space;

import firth.core.Tabular;
import firth.internal.index.Components;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** Keys that chains of close pairs connect, the largest group first. */
final class Groups extends AbstractList<List<String>> implements Tabular {
    private record Member(int group, int size, String key) {}

    private final Space space;
    private final double threshold;
    private final List<List<String>> groups;

    Groups(Space space, double threshold) {
        this.space = space;
        this.threshold = threshold;
        List<String> keys = space.keys();
        Components components = new Components(keys.size());
        double least = threshold == 1 ? 1 - 1e-6 : threshold; // a copy's cosine may round to just under 1
        Scan.rows(space, _ -> true, "Grouping", (scores, row) -> {
            for (int column = 0; column < scores.length; column++) {
                if (scores[column] >= least) {
                    components.join(row, column);
                }
            }
        });
        Map<Integer, List<String>> members = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            members.computeIfAbsent(components.groupOf(i), _ -> new ArrayList<>())
                    .add(keys.get(i));
        }
        groups = members.values().stream()
                .filter(group -> group.size() > 1)
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .map(List::copyOf)
                .toList();
    }

    @Override
    public List<String> get(int index) {
        return groups.get(index);
    }

    @Override
    public int size() {
        return groups.size();
    }

    @Override
    public Table toTable() {
        List<Member> members = new ArrayList<>();
        for (int group = 0; group < size(); group++) {
            for (String key : get(group)) {
                members.add(new Member(group + 1, get(group).size(), key));
            }
        }
        return TableBuilder.of("Groups at a similarity of " + (float) threshold + " or more: " + size(), members)
                .whole("Group", Member::group)
                .whole("Size", Member::size)
                .text("Member", member -> space.label(member.key()))
                .text("Id", Member::key)
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
