import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import membership_text from "#text/membership";
import { me, type Member } from "../shell/me";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { DeadEnd } from "../ui/dead_end";
import { Form } from "../ui/form";
import { useTitle } from "../ui/title";
import { join_group, join_question, look_up_code, type Invitation } from "./joining";
import { LogInFirst } from "./log_in_first";

/** `/join#code=`: a group's link. Opening it joins nothing until the player agrees. */
export function JoinPage(): JSX.Element | null {
  const code = new URLSearchParams(useStore(address).hash.slice(1)).get("code");
  const member = useStore(me);
  if (!code) return <NoGroup help={membership_text.join_no_code} />;
  if (member === undefined) return null;
  if (member === null) return <LogInFirst title={membership_text.join_title} help={membership_text.join_log_in} />;
  return <Invited key={code} code={code} member={member} />;
}

function NoGroup({ help }: { help: string }): JSX.Element {
  return (
    <DeadEnd title={membership_text.join_title} help={help}>
      <a class="button" href="/account">
        {membership_text.join_by_hand}
      </a>
    </DeadEnd>
  );
}

function Invited({ code, member }: { code: string; member: Member }): JSX.Element | null {
  useTitle(membership_text.join_title);
  const [found, set_found] = useState<{ group?: Invitation; error?: unknown }>({});
  useEffect(() => {
    look_up_code(code).then(
      (group) => set_found({ group }),
      (error: unknown) => set_found({ error }),
    );
  }, [code]);

  const { group, error } = found;
  if (error) return <NoGroup help={explain(error)} />;
  if (!group) return null;
  if (member.groups.some(({ id }) => id === group.id)) {
    return <DeadEnd title={isolated(group.name)} help={membership_text.join_already} />;
  }
  const { title, help, yes } = join_question(group);
  const decline = (
    <a class="button" href="/">
      {membership_text.join_no}
    </a>
  );
  const join = () => join_group(code).then(() => navigate("/", { replace: true }));
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{title}</h1>
      </header>
      <div class="card panel">
        <Form action={yes} buttons={decline} on_submit={join}>
          <p>{help}</p>
        </Form>
      </div>
    </div>
  );
}
