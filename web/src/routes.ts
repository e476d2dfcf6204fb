import shell_text from "#text/shell";
import { PlayPage } from "./game/play_page";
import type { Page } from "./shell/page";

export interface Route {
  path: RegExp;
  /** Every page but the board uses `import()` here, and so is fetched only when it is opened. */
  load: () => Page | Promise<Page>;
  /** Its link in the main menu. */
  nav?: { href: string; label: string };
  /** It shows without logging in, even on a server for members only. */
  before_the_door?: boolean;
  /** Its board needs the whole screen, so no announcement stands above it. */
  has_board?: boolean;
}

export const routes: Route[] = [
  {
    path: /^\/(?:game\/([^/]+)\/?)?$/,
    load: () => PlayPage,
    nav: { href: "/", label: shell_text.nav_play },
    has_board: true,
  },
  { path: /^\/setup\/?$/, load: async () => (await import("./site/setup_page")).SetupPage, before_the_door: true },
  { path: /^\/admin\/?$/, load: async () => (await import("./site/site_page")).SitePage },
  { path: /^\/admin\/health\/?$/, load: async () => (await import("./site/health_page")).HealthPage },
  { path: /^\/admin\/log\/?$/, load: async () => (await import("./site/log_page")).LogPage },
  {
    path: /^\/lobby\/?$/,
    load: async () => (await import("./lobby/lobby_page")).LobbyPage,
    nav: { href: "/lobby", label: shell_text.nav_lobby },
  },
  {
    path: /^\/watch\/?$/,
    load: async () => (await import("./lobby/watch_page")).WatchPage,
    nav: { href: "/watch", label: shell_text.nav_watch },
  },
  {
    path: /^\/tournaments\/?$/,
    load: async () => (await import("./tournaments/list_page")).ListPage,
    nav: { href: "/tournaments", label: shell_text.nav_tournaments },
  },
  {
    path: /^\/tournaments\/new\/?$/,
    load: async () => (await import("./tournaments/form/new_page")).NewTournamentPage,
  },
  { path: /^\/tournaments\/join\/?$/, load: async () => (await import("./tournaments/join_page")).JoinPage },
  {
    path: /^\/tournaments\/([^/]+)\/?$/,
    load: async () => (await import("./tournaments/overview/overview_page")).OverviewPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/edit\/?$/,
    load: async () => (await import("./tournaments/form/edit_page")).EditTournamentPage,
  },
  {
    path: /^\/people\/?$/,
    load: async () => (await import("./people/people_page")).PeoplePage,
    nav: { href: "/people", label: shell_text.nav_people },
  },
  {
    path: /^\/leaderboard\/?$/,
    load: async () => (await import("./accounts/leaderboard_page")).LeaderboardPage,
    nav: { href: "/leaderboard", label: shell_text.nav_leaderboard },
  },
  { path: /^\/player\/([^/]+)\/?$/, load: async () => (await import("./accounts/profile_page")).ProfilePage },
  { path: /^\/account\/?$/, load: async () => (await import("./accounts/account_page")).AccountPage },
  {
    path: /^\/learn(?:\/([^/]+))?(?:\/([^/]+))?\/?$/,
    load: async () => (await import("./learn/learn_page")).LearnPage,
    nav: { href: "/learn", label: shell_text.nav_learn },
    has_board: true,
  },
  {
    path: /^\/archive\/?$/,
    load: async () => (await import("./archive/archive_page")).ArchivePage,
    nav: { href: "/archive", label: shell_text.nav_archive },
  },
  {
    path: /^\/tournaments\/([^/]+)\/arbiter\/?$/,
    load: async () => (await import("./tournaments/arbiter/arbiter_page")).ArbiterPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/entrants\/?$/,
    load: async () => (await import("./tournaments/arbiter/entrants_page")).EntrantsPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/log\/?$/,
    load: async () => (await import("./tournaments/arbiter/log_page")).TournamentLogPage,
  },
  { path: /^\/admin\/members\/?$/, load: async () => (await import("./clubs/members_page")).MembersPage },
  { path: /^\/admin\/members\/import\/?$/, load: async () => (await import("./clubs/import_page")).ImportPage },
  { path: /^\/admin\/members\/([^/]+)\/?$/, load: async () => (await import("./clubs/member_page")).MemberPage },
  { path: /^\/admin\/groups\/?$/, load: async () => (await import("./clubs/groups_page")).GroupsPage },
  { path: /^\/groups\/?$/, load: async () => (await import("./clubs/groups_page")).GroupsPage },
  { path: /^\/groups\/([^/]+)\/?$/, load: async () => (await import("./clubs/group_page")).GroupPage },
  { path: /^\/join\/?$/, load: async () => (await import("./clubs/join_page")).JoinPage },
  { path: /^\/card\/?$/, load: async () => (await import("./clubs/card_page")).CardPage, before_the_door: true },
  {
    path: /^\/tournaments\/([^/]+)\/table\/?$/,
    load: async () => (await import("./tournaments/views/table_page")).TablePage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/rounds\/?$/,
    load: async () => (await import("./tournaments/views/rounds_page")).RoundsPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/players\/([^/]+)\/?$/,
    load: async () => (await import("./tournaments/views/card_page")).CardPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/wall\/?$/,
    load: async () => (await import("./tournaments/views/wall_page")).WallPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/projector\/?$/,
    load: async () => (await import("./tournaments/views/projector_page")).ProjectorPage,
  },
  {
    path: /^\/tournaments\/([^/]+)\/print\/(pairings|standings|sheets)\/?$/,
    load: async () => (await import("./tournaments/views/print_page")).PrintPage,
  },
  { path: /^\/admin\/reports\/?$/, load: async () => (await import("./moderation/reports_page")).ReportsPage },
  { path: /^\/admin\/players\/([^/]+)\/?$/, load: async () => (await import("./moderation/record_page")).RecordPage },
  { path: /^\/import\/?$/, load: async () => (await import("./archive/import_page")).ImportPage },
  {
    path: /^\/editor\/?$/,
    load: async () => (await import("./editor/editor_page")).EditorPage,
    nav: { href: "/editor", label: shell_text.nav_editor },
    has_board: true,
  },
];

/** Shown in place of any of those until a visitor logs in, on a server for members only. */
export const door: Route = { path: /^/, load: async () => (await import("./accounts/door_page")).DoorPage };
